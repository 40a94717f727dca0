import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from '@proj/tooling/testing';
import { expect, inject, onTestFinished, test } from 'vitest';
import { apps } from '../packages.js';
import { newProject } from './project.js';
import { snapshotRepository } from './repository.js';

test.each([
  { from: 'their tarballs', sources: () => apps.map(({ name }) => inject('tarballs')[name]) },
  {
    from: 'a git URL',
    sources: () => ['--allow-git=all', `git+${pathToFileURL(snapshotRepository())}`],
  },
])('both programs, installed from $from, grade a test directory', ({ sources }) => {
  const project = newProject(sources());
  onTestFinished(project.remove);
  cpSync(join(root, 'examples'), join(project.folder, 'examples'), { recursive: true });
  const [arbiter, grader] = ['arbiter', 'arbiter-grader'].map(
    (name) => `node_modules/.bin/${name}`,
  );

  for (const [tests, task] of [
    ['examples/diplomacy/tests', 'diplomacy solve'],
    ['examples/welcometo/Deliverables/3/3.1', 'welcometo player-state'],
    ['examples/pgn/tests', 'pgn moves'],
  ]) {
    const options = ['--adapter', task.replace(' ', '/'), '--reporter', 'json'];
    const report = project.run(grader, [
      'run',
      tests,
      ...options,
      '--',
      arbiter,
      ...task.split(' '),
    ]);
    const { summary } = JSON.parse(report);
    expect(summary.total).toBeGreaterThan(0);
    expect(summary.passed).toBe(summary.total);
  }
});
