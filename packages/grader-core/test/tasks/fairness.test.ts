import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { project } from '@proj/tooling/programs';
import { installed, root } from '@proj/tooling/testing';
import { expect, test } from 'vitest';
import { gradeClass } from '../../src/index.js';
import { course, QUICK } from './helpers.js';

test("a hunt's finding does not show a student a value of a hidden test", async () => {
  const cwd = course('reference: ref.sh\ntests: tests\ninputs: [{ word: a-z }]', {
    'ref.sh': 'cat',
    'tests/a.in': 'xylophone\n',
    'class/ann/run': 'sed s/xylophone/x/',
    'r.yaml': `version: 1
suites: [{ name: all, hidden: true }]
checks: [{ name: search, kind: hunt, suite: all, points: 1 }]`,
  });
  const { submissions } = await gradeClass({
    ...{ cwd, ...QUICK, task: 'task.yaml', submissions: 'class', tests: 'tests', rubric: 'r.yaml' },
    ...{
      command: ['sh', 'run'],
      hunt: true,
      reporters: [{ name: 'feedback', file: 'fb' }],
    },
  });
  expect(submissions[0].findings[0].input).toBe('xylophone\n');
  const feedback = readFileSync(join(cwd, 'fb/ann.txt'), 'utf8');
  expect(feedback).toContain('too like a hidden test');
  expect(feedback).not.toContain('xylophone');
});

test.skipIf(!installed('python3')).each([
  ['# todo', 'pow(2, 10)', '', 'm.py has no function pow\n'],
  ['def two(): return iter([2])', 'list(two())', '[2]\n', ''],
  ['def f(): return {frozenset([1]): 2}', 'f()', '{frozenset({1}): 2}\n', ''],
])('the module %j, called as %s', (code, input, stdout, stderr) => {
  const driver = join(root, 'packages/grader-core/src/inputs/tasks/python/call.py');
  const options = { cwd: project({ 'm.py': code }), input, encoding: 'utf8' };
  expect(spawnSync('python3', ['-B', driver, 'm.py'], options)).toMatchObject({ stdout, stderr });
});

test('a crash that only a hunt finds is not grouped with the same crash on a test', async () => {
  const crashesOn = (n) =>
    `read n; [ $n = ${n} ] && echo "KeyError: 1" >&2 && exit 1; echo $((2 * n))`;
  const cwd = course('reference: ref.sh\ninputs: [{ int: 1..4 }]', {
    'class/ann/run': crashesOn(3),
    'class/bob/run': crashesOn(3),
    'class/cy/run': crashesOn(4),
    'class/di/run': crashesOn(4),
  });
  const call = { cwd, ...QUICK, task: 'task.yaml', submissions: 'class', tests: 'tests' };
  const { mistakes } = await gradeClass({ ...call, command: ['sh', 'run'], hunt: true });
  const onTests = mistakes.filter(({ kind }) => kind === 'exception');
  expect(onTests.map(({ members }) => members.map(({ name }) => name))).toEqual([['ann', 'bob']]);
});
