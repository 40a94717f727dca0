import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { echoTests, project, sh } from '@proj/tooling/programs';
import { graderBin } from '@proj/tooling/testing';
import { expect, test } from 'vitest';
import { graded } from './helpers.js';

const OWN_PIDS = ['--pid', '--fork', '--mount-proc'];
const LAST_PID = '/proc/sys/kernel/ns_last_pid';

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
