import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cover } from '../src/cover.js';
import { DEFAULT_HUNT } from '../src/defaults.js';
import { hunt } from '../src/previous/hunt.js';
import { MISTAKES, numbersIn, summing, sumTask, suspectOf, total } from './tasks.js';

const task = sumTask();
const huntFor = (add, plan = {}, on = task) =>
  hunt(on, suspectOf(on, summing(add)), { ...DEFAULT_HUNT, ...plan });

describe('the search', () => {
  test('tries as many inputs as it is asked to, each once, and accuses no correct program', async () => {
    const suspect = suspectOf(task, summing(total), 4);
    const outcome = await hunt(task, suspect, { ...DEFAULT_HUNT, runs: 300 });
    expect(outcome).toEqual({ runs: 300, find: undefined });
    expect([suspect.given.length, new Set(suspect.given).size]).toEqual([300, 300]);
  });

  test('ends when the generator has nothing new', async () => {
    const small = sumTask({ generate: (fc) => fc.constantFrom('1', '2', '3', 'unreadable') });
    expect((await huntFor(total, {}, small)).runs).toBe(3);
  });

  test('gives one result for one seed, however many run at once and whichever ends first', async () => {
    await fc.assert(
      fc.asyncProperty(fc.nat(), fc.integer({ min: 2, max: 9 }), async (seed, width) => {
        const steady = suspectOf(task, summing(MISTAKES['no-repeats']));
        let calls = 0;
        const jittery = { width, run: (q) => sleep(calls++ % 3 ? 0 : 2).then(() => steady.run(q)) };
        const plan = { ...DEFAULT_HUNT, seed };
        expect(await hunt(task, jittery, plan)).toEqual(await hunt(task, steady, plan));
      }),
      { numRuns: 10 },
    );
  });

  test('gives other inputs for other seeds', async () => {
    const firsts = new Set();
    for (const seed of [0, 1, 2, 3, 2 ** 32, 2 ** 32 + 1]) {
      const suspect = suspectOf(task, summing(total));
      await hunt(task, suspect, { ...DEFAULT_HUNT, seed, runs: 5 });
      firsts.add(suspect.given.join());
    }
    expect(firsts.size).toBe(6);
  });
});

describe('shrinking', () => {
  test.each([
    ['three-only', '0 0 0 1'],
    ['no-sevens', '7'],
    ['no-large', '7'],
  ])('%s comes down to "%s"', async (id, smallest) => {
    const { find } = await huntFor(MISTAKES[id]);
    expect([find.smallest.input, find.unfinished]).toEqual([smallest, undefined]);
  });

  test("is fast-check's own where the adapter has no hook for it", async () => {
    const hookless = sumTask({ shrink: undefined, generate: (fc) => fc.nat().map(String) });
    const { find } = await huntFor(([number]) => Math.min(number, 1234), {}, hookless);
    expect(Number(find.first.input)).toBeGreaterThan(1235);
    expect([find.smallest.input, find.unfinished]).toEqual(['1235', undefined]);
  });

  test('runs no input twice', async () => {
    const suspect = suspectOf(task, summing(MISTAKES['three-only']));
    await hunt(task, suspect, DEFAULT_HUNT);
    expect(new Set(suspect.given).size).toBe(suspect.given.length);
  });

  test('stops at its budget, says so, and still shows a real failure', async () => {
    const { find } = await huntFor(MISTAKES['three-only'], { shrinkRuns: 2 });
    expect(find).toMatchObject({ runs: 2, unfinished: expect.stringContaining('--shrink-runs') });
    expect(total(numbersIn(find.smallest.input).slice(3))).toBeGreaterThan(0);
  });

  test('ends though the steps go round in a circle, and skips those that cannot be read', async () => {
    const circular = sumTask({ shrink: (input) => ['seven', input === '7' ? '7 7' : '7'] });
    const { find } = await huntFor(MISTAKES['no-sevens'], {}, circular);
    expect(['7', '7 7']).toContain(find.smallest.input);
  });

  test('keeps the find if the hook fails', async () => {
    const broken = sumTask({ shrink: () => Promise.reject(new Error('oops')) });
    const { find } = await huntFor(MISTAKES['no-sevens'], {}, broken);
    expect(find.smallest).toBe(find.first);
    expect(find.unfinished).toMatch(/adapter failed.*oops/);
  });

  const timed = (timesOut) => ({
    width: 1,
    run: async ({ input }, hurried) => ({
      verdict: timesOut(numbersIn(input), hurried) ? 'time-limit' : 'pass',
      timeMs: 0,
    }),
  });

  test('hurries a program that hangs, but blames it only for what fails with all its time', async () => {
    const hangs = timed((numbers) => numbers.includes(7));
    expect((await hunt(task, hangs, DEFAULT_HUNT)).find.smallest.input).toBe('7');
    const slow = timed((numbers, hurried) => hurried || numbers.length > 4);
    const { find } = await hunt(task, slow, DEFAULT_HUNT);
    expect(numbersIn(find.smallest.input).length).toBeGreaterThan(4);
  });

  test('does not trade a wrong answer for a time-out', async () => {
    const [wrong, hangs] = [suspectOf(task, () => 'no'), timed(() => true)];
    const both = { width: 1, run: (q) => (q.input.includes(' ') ? wrong : hangs).run(q) };
    const long = sumTask({ generate: (fc) => fc.constant('1 2 3') });
    const { smallest } = (await hunt(long, both, DEFAULT_HUNT)).find;
    expect([smallest.input, smallest.result.verdict]).toEqual(['0 0', 'wrong-answer']);
  });
});

describe('the guess at the mistake', () => {
  const without = (unwanted) => (numbers) =>
    total(numbers.filter((n, i) => !unwanted(n, i, numbers)));

  test.each([
    // These two give one answer to "7", the smallest input of each.
    { program: 'skips each 7', add: MISTAKES['no-sevens'], id: 'no-sevens', fit: 'same' },
    { program: 'skips 7 to 9', add: MISTAKES['no-large'], id: 'no-large', fit: 'same' },
    {
      program: 'skips 7 unless there is more',
      add: without((n, _, all) => n === 7 && !all.includes(8) && !all.includes(9)),
      id: 'no-sevens',
      fit: 'rarer',
    },
    {
      program: 'skips each 7, and all after the fourth',
      add: without((n, i) => n === 7 || i > 3),
      id: 'no-sevens',
      fit: 'among-others',
    },
  ])('for a program that $program is $id ($fit)', async ({ add, id, fit }) => {
    const { find } = await huntFor(add, {}, sumTask({ shrink: () => ['7'] }));
    expect(find.mistake).toMatchObject({ id, fit });
  });

  test.each([
    ['no mutant gives its answer', (numbers) => total(numbers) + 1],
    [
      'a mutant gives it only by chance',
      (numbers) => (numbers.join() === '7' ? 0 : total(numbers)),
    ],
  ])('is not made where %s', async (_, add) => {
    const { find } = await huntFor(add);
    expect(find.mistake).toBeUndefined();
  });
});

test('a cover catches all that can be caught, and has nothing to spare', () => {
  fc.assert(
    fc.property(fc.array(fc.uniqueArray(fc.nat(12), { maxLength: 5 })), (sets) => {
      const chosen = cover(sets, (set) => set);
      const all = new Set(sets.flat());
      expect(new Set(chosen.flat())).toEqual(all);
      for (const index of chosen.keys()) {
        expect(new Set(chosen.toSpliced(index, 1).flat()).size).toBeLessThan(all.size);
      }
    }),
  );
});
