// Slips in a call, each of which must be named, and cost neither a file nor the class's grades.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { echoTests, graded, grader, hasSandbox, project, scores, sh } from './helpers.js';

const course = (files = {}) =>
  project({ ...echoTests(1), 'class/ann/run': sh('cat'), 'driver.sh': 'exec ./run', ...files });

test.each(['tests/t1.in', 'tests/t1.out'])('a report never replaces %s', async (file) => {
  const cwd = course();
  const { status, stderr } = await grader(cwd, `run tests --reporter json=${file} -- cat`);
  expect(status).toBe(2);
  expect(stderr).toContain(`${file}: a report would overwrite it`);
  expect(readFileSync(join(cwd, file), 'utf8')).toBe('line 1\n');
});

test('a state folder that is a file is refused in plain words', async () => {
  const { status, stderr } = await grader(
    course(),
    'class class --tests tests --state driver.sh -- cat',
  );
  expect(status).toBe(2);
  expect(stderr).toContain('driver.sh: it is not a folder');
});

test
  .skipIf(!existsSync('/proc/self'))
  .each([
    '--state /proc/none/state',
    '--reporter json=/proc/none/report.json',
    '--reporter feedback=/proc/none/feedback',
  ])('a folder that cannot be made is refused: %s', async (option) => {
  const { status, stderr } = await grader(course(), `class class --tests tests ${option} -- cat`);
  expect(status).toBe(2);
  expect(stderr).toContain('/proc/none/');
});

test.skipIf(!hasSandbox).each(['--state .', '--reporter feedback=.'])(
  'a driver that %s would hide is refused',
  async (option) => {
    const cwd = course();
    const call = `class class --tests tests ${option} -- sh ${cwd}/driver.sh`;
    const { status, stderr } = await grader(cwd, call);
    expect(status).toBe(2);
    expect(stderr).toContain('driver.sh: programs cannot read it');
  },
);

test.each(['driver.sh', '../../driver.sh'])('a driver named as %s is pointed out', async (name) => {
  const cwd = course();
  const { stdout } = await grader(cwd, `class class --tests tests -- sh ${name}`);
  expect(stdout).toContain('No submission passed a case. Here is one example, from ann:');
  expect(stdout).toContain('standard error');
  expect(stdout).toContain(`name it by its absolute path: ${cwd}/driver.sh`);
});

test("the students' own file is not taken for a driver", async () => {
  const cwd = course({ 'class/ann/driver.sh': 'echo wrong' });
  const report = await graded(cwd, 'class class --tests tests -- sh driver.sh');
  expect(report.warnings).toEqual([]);
});

test('a folder with only documents beside it is stepped into, and one beside code is not', async () => {
  const cwd = course({
    ...{ 'class/bob/hw1/run': sh('cat'), 'class/bob/README.md': '', 'class/bob/form.json': '' },
    ...{ 'class/cy/old/run': sh('cat'), 'class/cy/main.c': '' },
  });
  const report = await graded(cwd, 'class class --tests tests -- ./run');
  expect(scores(report)).toEqual({ ann: 1, bob: 1, cy: 0 });
});

test('a script with Windows line ends is named, and a module with them is not', async () => {
  const files = { 'class/ann/run': '#!/bin/sh\r\ncat\r\n', 'class/ann/a.py': '#!/bin/python\r\n' };
  const { submissions } = await graded(course(files), 'class class --tests tests -- ./run');
  expect(submissions[0].notes).toEqual([
    expect.stringMatching(/^run has Windows line ends/),
    expect.stringMatching(/^every case fails/),
  ]);
});

test("a partner with no name on the roster is not given the other's", async () => {
  const cwd = course({ 'roster.csv': 'login,partner\nann,bob\nbob,ann\n' });
  const call = 'class class --tests tests --roster roster.csv --reporter csv -- ./run';
  const rows = (await grader(cwd, call)).stdout.trim().split('\n').slice(2);
  expect(rows.map((row) => row.split(',')[0])).toEqual(['ann', 'bob']);
});

test('a report never replaces the rubric', async () => {
  const cwd = course({ 'r.json': '{"version":1,"suites":[{"name":"a","command":"cat"}]}' });
  const call = 'class class --tests tests --rubric r.json --reporter json=r.json';
  expect((await grader(cwd, call)).stderr).toContain('r.json: a report would overwrite it');
});

test.each(['pgn', 'diplomacy'])("another course's tests earn no points in %s", async (preset) => {
  const call = `class class --tests tests --preset ${preset}`;
  const { status, stdout, stderr } = await grader(course(), call);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(/every test of "\w+" is bad[^]*t1\.in:1:1/);
});
