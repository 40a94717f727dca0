import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { installed, scratch } from '@proj/tooling/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { collectRepositories } from '../../src/index.js';

const PRELUDE = `set -e; git init -q -b main repo; cd repo
git config user.name S; git config user.email s@example.edu
at() { export GIT_AUTHOR_DATE=2024-07-$1T10:00Z GIT_COMMITTER_DATE=2024-07-$1T10:00Z; }
save() { at $1; echo $2 > $3; git add .; git commit -qm $2; }
save 10 start work
`;

async function collected(script) {
  const cwd = scratch({ 'list.csv': 'Login,URL\nada,repo' });
  execFileSync('sh', ['-c', PRELUDE + script], { cwd });
  const call = { lists: ['list.csv'], out: 'class', deadline: '2024-07-15', timezone: 'UTC' };
  const [{ warnings }] = await collectRepositories({ cwd, ...call });
  return { work: readFileSync(join(cwd, 'class/ada/work'), 'utf8').trim(), warnings };
}

describe.skipIf(!installed('git'))('collect', () => {
  test.each([
    ["Merge branch 'main' of example.edu:ada/hw", 'solved'],
    ["Merge remote-tracking branch 'origin/main'", 'solved'],
    ['my own words', 'solved'],
    ["Merge branch 'feature'", 'start'],
    ['Merge pull request #1 from ada/feature', 'start'],
  ])('after a late %j takes the work %j, and warns of the other line', async (subject, work) => {
    const script = `git checkout -qb other; save 14 solved work; git checkout -q main
      save 11 notes README; at 17; git merge -q --no-ff -m "${subject}" other`;
    expect(await collected(script)).toEqual({
      work,
      warnings: [expect.stringContaining('was merged after it')],
    });
  });

  test('warns of a submodule and of a file in LFS', async () => {
    const script = `echo 'version https://git-lfs.github.com/spec/v1' > table.bin; git add .
      git update-index --add --cacheinfo 160000,$(git rev-parse HEAD),lib; git commit -qm More`;
    expect((await collected(script)).warnings).toEqual([
      expect.stringMatching(/^lib: a submodule/),
      expect.stringMatching(/^table.bin: a file in Git LFS/),
    ]);
  });

  test('asks no program for a password', async () => {
    const server = createServer((_, answer) => answer.writeHead(401).end());
    await new Promise((ready) => server.listen(0, '127.0.0.1', ready));
    onTestFinished(() => void server.close());
    const cwd = scratch({ 'l.csv': `Login,URL\nada,http://127.0.0.1:${server.address().port}/a` });
    const ask = join(cwd, 'ask');
    writeFileSync(ask, `#!/bin/sh\ntouch '${cwd}/asked'`, { mode: 0o755 });
    const environment = { PATH: process.env.PATH, GIT_ASKPASS: ask, SSH_ASKPASS: ask };
    const [{ fault }] = await collectRepositories({ cwd, environment, lists: ['l.csv'], out: 'c' });
    expect(fault.message).toContain('could not read Username');
    expect(existsSync(join(cwd, 'asked'))).toBe(false);
  });
});
