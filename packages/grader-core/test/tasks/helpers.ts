import { project } from '@proj/tooling/programs';
import { auditTests, gradeProgram, huntProgram } from '../../src/index.js';

/** A job's key covers the tools on PATH, and a test runner's own PATH has files that keep changing. */
export const QUICK = { sandbox: 'none', environment: { PATH: '/usr/bin:/bin' } };

const USUAL = { ...QUICK, task: 'task.yaml' };

export const DOUBLE = 'read n; echo $((2 * n))';

/** A project with this task file, a reference that doubles a number, and one test. */
export function course(yaml, files = {}) {
  return project({
    'task.yaml': `version: 1\n${yaml}`,
    'ref.sh': DOUBLE,
    'tests/a.in': '3\n',
    ...files,
  });
}

export const run = (cwd, line, options = {}) =>
  gradeProgram({ cwd, ...USUAL, tests: 'tests', command: ['sh', '-c', line], ...options });

export const audit = (cwd, options = {}) => auditTests({ cwd, ...USUAL, ...options });

export const hunt = (cwd, line, options = {}) =>
  huntProgram({ cwd, ...USUAL, command: ['sh', '-c', line], runs: 50, ...options });

export const verdicts = ({ cases }) =>
  Object.fromEntries(cases.map(({ name, verdict }) => [name, verdict]));

export const firstCase = ({ cases }) => cases[0];
