import { expect, test } from 'vitest';
import { chooseTests } from '../src/choose-tests.js';
import { designSuite } from '../src/design-suite.js';
import { strength } from '../src/strength.js';
import { MISTAKES, numbersIn, summing, sumTask, total } from './tasks.js';

test('a generated suite is never one that a fixed answer would pass', async () => {
  const task = sumTask({
    solve: (input) => String(input.includes('7')),
    mutants: () => [{ id: 'never', description: 'sees no 7', solve: () => 'false' }],
  });
  const { tests } = await designSuite(task);
  expect(tests.map(({ expected }) => expected)).toEqual(['true', 'false']);
});

test('a generated suite holds every situation, after the tests that catch the mutants', async () => {
  const lengthOf = (input) => numbersIn(input).length;
  const task = sumTask({ situations: (input) => [`${lengthOf(input)} numbers`] });
  const forMutants = await designSuite(sumTask());
  const { tests, situations } = await designSuite(task);
  expect(tests.slice(0, forMutants.needed)).toEqual(forMutants.tests.slice(0, forMutants.needed));
  expect(new Set(tests.map(({ input }) => lengthOf(input)))).toEqual(new Set([1, 2, 3, 4, 5, 6]));
  expect(situations).toEqual({ held: 6, total: 6, needed: tests.length });
  expect((await designSuite(task, { count: 1 })).situations).toMatchObject({ held: 1, total: 6 });
});

test('strength says which test catches which mutant, and which add nothing', async () => {
  const inputs = { one: '1', eight: '8', seven: '7', again: '7', twice: '2 2' };
  const tests = Object.entries(inputs).map(([name, input]) => ({ name, input }));
  expect(await strength(sumTask(), tests)).toMatchObject({
    caught: 3,
    total: 4,
    mutants: [
      { id: 'three-only', caughtBy: [] },
      { id: 'no-sevens', caughtBy: ['seven', 'again'] },
      { id: 'no-large', caughtBy: ['eight', 'seven', 'again'] },
      { id: 'no-repeats', caughtBy: ['twice'] },
    ],
    redundant: [
      { name: 'one', reason: 'it catches no mutant' },
      { name: 'eight', reason: 'other tests catch all that it does' },
      { name: 'again', reason: 'it has the same input as seven' },
    ],
  });
});

test('the tests chosen for a class catch every wrong program, and none can be spared', async () => {
  const wrong = (name, ...inputs) => ({
    name,
    program: summing(MISTAKES[name]),
    findings: inputs.map((input) => ({ input, expected: summing(total)(input) })),
  });
  const programs = [wrong('no-large', '8'), wrong('no-sevens', '7'), wrong('no-repeats', '1 1')];
  expect(await chooseTests(sumTask(), programs)).toEqual([
    { input: '7', expected: '7\n', catches: ['no-large', 'no-sevens'] },
    { input: '1 1', expected: '2\n', catches: ['no-repeats'] },
  ]);
});
