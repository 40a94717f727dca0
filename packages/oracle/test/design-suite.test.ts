import { expect, test } from 'vitest';
import { designSuite } from '../src/design-suite.js';
import { sumTask } from './tasks.js';

test('never makes a suite that one fixed answer would pass', async () => {
  const task = sumTask({
    solve: (input) => String(input.includes('7')),
    mutants: () => [{ id: 'never', description: 'sees no 7', solve: () => 'false' }],
  });
  const { tests } = await designSuite(task, { seed: 1, count: undefined, isTaken: () => false });
  expect(tests.map(({ expected }) => expected)).toEqual(['true', 'false']);
});
