import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { project, sh } from '@proj/tooling/programs';
import { scratch } from '@proj/tooling/testing';
import { expect, onTestFinished, test } from 'vitest';
import { serveSite } from './site.js';

const run = promisify(execFile);

test('one command installs the grader from the site, and needs no registry', async () => {
  const { home, close } = await serveSite();
  onTestFinished(close);
  const prefix = scratch();
  // The site stands in for the registry, so that any dependency would fail to install.
  const settings = ['--prefix', prefix, '--cache', scratch(), '--registry', home, '--no-audit'];
  const env = { ...process.env, npm_config_noproxy: '127.0.0.1' };
  await run(
    'npm',
    ['install', '--global', '--allow-remote=all', `${home}arbiter-grader.tgz`, ...settings],
    { env },
  );

  const cwd = project({ 'Deliverables/3/3.2/run': sh('echo false') });
  const checking = run(join(prefix, 'bin/arbiter-grader'), ['check', '--sandbox=none'], { cwd });
  await expect(checking).rejects.toMatchObject({
    code: 1,
    stdout: expect.stringContaining('as Welcome To'),
  });
});
