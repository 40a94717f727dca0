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
    'r.yaml': 'version: 1\nsuites: [{ name: all, hidden: true }]',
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
  expect(readFileSync(join(cwd, 'fb/ann.txt'), 'utf8')).not.toContain('xylophone');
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
