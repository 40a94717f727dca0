import { spawnSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { graderBin, scratch } from '@proj/tooling/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createExecutor } from '../src/jobs/executor.js';
import { createRunner } from '../src/process/runner.js';
import { noSandbox } from '../src/sandbox/none.js';
import { createBlobs } from '../src/store/blobs.js';
import { snapshotFiles } from '../src/store/tree.js';
import { echoTests, graded, processesWith, project, sh, until } from './helpers.js';

const OWN_PIDS = ['--pid', '--fork', '--mount-proc'];
const LAST_PID = '/proc/sys/kernel/ns_last_pid';
const limits = { seconds: 0.5, memoryMib: 64, outputMib: 1 };

describe.each([
  ['no /proc', { hasProc: false, hasShell: true }, /no \/proc, so the memory .* limits are off/],
  ['no shell', { hasProc: false, hasShell: false }, /the CPU limit is off/],
])('on a system with %s', (_, platform, note) => {
  function start() {
    const cwd = scratch();
    const runner = createRunner(cwd, platform);
    onTestFinished(() => runner.close());
    const env = { PATH: process.env.PATH };
    const run = (command, seconds = 30) =>
      runner.run({ command, cwd, env, input: Buffer.from('in'), limits: { ...limits, seconds } });
    return { runner, run };
  }

  test('the limits that are off are named', () => {
    expect(start().runner.notes).toEqual([expect.stringMatching(note)]);
  });

  test('programs run, and crash', async () => {
    const { run } = start();
    expect(await run(['cat'])).toMatchObject({ status: 0, stdout: Buffer.from('in') });
    expect(await run(['sh', '-c', 'kill -SEGV $$'])).toMatchObject({ status: 139 });
    expect(await run(['no-such-command'])).toMatchObject({ status: 127 });
  });

  test('a loop, a sleep and a flood are stopped, and a child is not left', async () => {
    const { run } = start();
    const seconds = `${randomInt(1e8, 1e9)}`;
    expect((await run(['sh', '-c', 'while :; do :; done'], 0.1)).breach).toBe('wall');
    expect((await run(['sleep', '99'], 0.1)).breach).toBe('wall');
    expect((await run(['yes'])).breach).toBe('output');
    expect((await run(['sh', '-c', `sleep ${seconds} &`])).status).toBe(0);
    await until(() => processesWith(seconds).length === 0);
  });
});

test('a right program passes on a machine so busy that it takes several times its limit', async () => {
  // Twenty of them share the cores, each using 0.15 s of its 0.3.
  const spin = `while read -r stat < /proc/$$/stat; set -- $stat; [ $((\${14} + \${15})) -lt 15 ]; do :; done`;
  const cwd = project({ ...echoTests(20), run: sh(`${spin}; cat`) });
  const report = await graded(cwd, 'run tests --jobs 20 --time-limit 0.3 -- ./run');
  expect(report.summary).toMatchObject({ passed: 20 });
});

test.each([
  [
    'that keeps waking is run twice',
    'while :; do i=0; while [ $i -lt 2000 ]; do i=$((i+1)); done; sleep 0.03; done',
    2,
  ],
  ['that is plainly asleep is run once', 'sleep 99', 1],
])('a program out of wall time %s', async (_, script, runs) => {
  const cwd = project({ ...echoTests(1), run: sh(`echo >> runs; ${script}`) });
  const report = await graded(cwd, 'run tests --sandbox none --time-limit 1 -- ./run');
  expect(report.cases[0].message).toMatch(/had not ended after 2 s/);
  expect(readFileSync(join(cwd, 'runs'), 'utf8')).toHaveLength(runs);
});

const canSetPids =
  spawnSync('unshare', [...OWN_PIDS, 'sh', '-c', `echo 99 > ${LAST_PID}`]).status === 0;
if (!canSetPids) process.stderr.write('skipped: the test that needs its own process ids\n');

test.skipIf(!canSetPids)('no program is harmed when process ids run out and start again', () => {
  const nearTheEnd = `echo $(($(cat /proc/sys/kernel/pid_max) - 60)) > ${LAST_PID}; "$@"`;
  const call = [graderBin, ...'run tests --sandbox none --jobs 1 -- ./run'.split(' ')];
  const args = [...OWN_PIDS, 'sh', '-c', nearTheEnd, 'sh', process.execPath, ...call];
  const cwd = project({ ...echoTests(6), run: sh('for i in $(seq 40); do (:); done; cat') });
  const { stdout } = spawnSync('unshare', args, { cwd, encoding: 'utf8' });
  expect(stdout).toContain('6 cases: 6 passed');
});

test('a job survives JSON, and each command has a fresh copy of one build', async () => {
  const folder = scratch();
  const [blobs, runner] = [createBlobs(folder), createRunner(folder)];
  onTestFinished(() => runner.close());
  const machine = { runner, sandbox: noSandbox(''), env: process.env, secrets: new Set() };
  const execute = createExecutor({
    ...machine,
    blobs,
    adapters: new Map(),
    scratch: folder,
    keep: 1,
  });
  const job = {
    kind: 'command',
    source: { kind: 'tree', name: 'ann', tree: snapshotFiles(blobs, { 'part/log': '' }) },
    recipe: {
      folder: 'part',
      build: { command: 'echo $$ >> log; false', limits, enoughIfExists: 'log' },
      command: ['tool'],
      path: ['{support}'],
      support: snapshotFiles(blobs, { tool: sh('echo ran >> log; cat log; exit 4') }),
    },
    limits: { ...limits, seconds: 30 },
  };
  const first = await execute(JSON.parse(JSON.stringify(job)));
  expect(first).toMatchObject({ verdict: 'crash', exitStatus: 4 });
  expect(first.stdout).toMatch(/^\d+\nran\n$/);
  expect((await execute(job)).stdout).toBe(first.stdout);
  expect(await execute({ ...job, recipe: { ...job.recipe, folder: '..' } })).toMatchObject({
    verdict: 'build-failed',
  });
});
