import { describe, expect, test } from 'vitest';
import { describeFinding } from '../src/describe.js';
import { diagnose } from '../src/given-input.js';
import { hunt } from '../src/hunt.js';
import { symptomOf } from '../src/symptom.js';
import { MISTAKES, summing, sumTask, total } from './tasks.js';

const task = sumTask();
const without = (isUnwanted) => (numbers) =>
  total(numbers.filter((n, i) => !isUnwanted(n, i, numbers)));

describe('the mistake behind a failure on "7"', () => {
  test.each([
    // These two give one answer to "7", the smallest input of each.
    { program: 'skips each 7', add: MISTAKES['no-sevens'], id: 'no-sevens', fit: 'same' },
    { program: 'skips 7 to 9', add: MISTAKES['no-large'], id: 'no-large', fit: 'same' },
    {
      program: 'skips each 7, and doubles a lone number',
      add: (numbers) => MISTAKES['no-sevens'](numbers) * (numbers.length === 1 ? 2 : 1),
      id: 'no-sevens',
      fit: 'among-others',
    },
  ])('of a program that $program is $id ($fit)', async ({ add, id, fit }) => {
    expect(await diagnose(task, summing(add), '7')).toMatchObject({ id, fit });
  });

  test.each([
    ['no mutant gives its answer', (numbers) => total(numbers) + 1],
    [
      'a mutant gives it only by chance',
      (numbers) => (numbers.join() === '7' ? 0 : total(numbers)),
    ],
    [
      'a mutant is wrong more often',
      without((n, _, all) => n === 7 && !all.includes(8) && !all.includes(9)),
    ],
    [
      'a mutant fails on the same inputs, but otherwise',
      (numbers) => (numbers.includes(7) ? 0 : total(numbers)),
    ],
    ['other faults spoil much of the evidence', without((n, i) => n === 7 || i > 3)],
    ['the program is right', total],
  ])('is not named where %s', async (_, add) => {
    expect(await diagnose(task, summing(add), '7')).toBeUndefined();
  });

  test('is a crash only if the program crashes nowhere else', async () => {
    const onSeven = (input) => (input.includes('7') ? null.x : summing(total)(input));
    const crashing = sumTask({ mutants: () => [{ id: 'trips', description: '', solve: onSeven }] });
    expect(await diagnose(crashing, onSeven, '7')).toMatchObject({ id: 'trips', fit: 'same' });
    expect(await diagnose(crashing, () => null.x, '7')).toBeUndefined();
  });

  test('is not named where there are no fresh inputs to try it on', async () => {
    const bare = sumTask({ generate: undefined });
    expect(await diagnose(bare, summing(MISTAKES['no-sevens']), '7')).toBeUndefined();
  });
});

test('a finding in words', async () => {
  const { findings } = await hunt(task, summing(MISTAKES['no-sevens']));
  expect(describeFinding(findings[0])).toEqual({
    headline: 'It seems to be a program that no-sevens.',
    difference: 'line 1: expected "7", got "0"',
    evidence: expect.stringMatching(/^It goes wrong in that way on (\d+) of \1 fresh inputs /),
    shrinking: [
      expect.stringMatching(/^The input was shrunk from \d+ characters to 1 in \d+ runs.$/),
    ],
  });
});

test.each([
  ['B Oslo\nA [dead]', 'A [dead]\nB Oslo', 'order'],
  ['A Dead\n\nB  Oslo.', 'A [dead]\nB Oslo', 'layout'],
  ['A Oslo\nB [dead]', 'A [dead]\nB Oslo', 'answer'],
  ['A [dead]', 'A [dead]\nB Oslo', 'answer'],
  ['3', '-3', 'answer'],
  ['15', '1.5', 'answer'],
  ['["wP",""]', '["","wP"]', 'answer'],
])('printing %j for %j is a fault of %s', (stdout, expected, symptom) => {
  expect(symptomOf({ verdict: 'wrong-answer', stdout }, expected)).toBe(symptom);
});
