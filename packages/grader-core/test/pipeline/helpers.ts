import { gradeClass } from '../../src/index.js';

/** Grades the folder `class` of a project on its folder `tests`, by each submission's `run`. */
export function grade(cwd, options = {}) {
  const usual = { submissions: 'class', tests: 'tests', command: ['sh', 'run'], sandbox: 'none' };
  return gradeClass({ cwd, ...usual, ...options });
}

export const scores = ({ submissions }) =>
  Object.fromEntries(submissions.map(({ name, score }) => [name, score]));
