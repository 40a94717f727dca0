// Every built-in adapter, through the real search. `pnpm bench hunt` does the same for 20 seeds.
import { loadPlugins } from '@proj/adapter-api/loader';
import { builtInPlugins } from '@proj/adapters';
import { describe, expect, test } from 'vitest';
import { DEFAULT_HUNT } from '../src/defaults.js';
import { hunt } from '../src/previous/hunt.js';
import { caughtBy } from '../src/mutants.js';
import { generateQuestions } from '../src/generate.js';
import { take } from '../src/in-order.js';
import { suspectOf } from './tasks.js';

const { adapters } = await loadPlugins(builtInPlugins, process.cwd());

describe.each([...adapters.values()])('$id', (adapter) => {
  const task = { adapter, options: {} };

  test.each([1, 2])('the default hunt with seed %i has an input for every mutant', async (seed) => {
    let atLarge = await adapter.mutants();
    expect(atLarge.length).toBeGreaterThan(0);
    for await (const question of take(generateQuestions(task, seed), DEFAULT_HUNT.runs)) {
      const caught = await caughtBy(task, atLarge, question);
      atLarge = atLarge.filter((mutant) => !caught.includes(mutant));
      if (atLarge.length === 0) break;
    }
    expect(atLarge.map(({ id }) => id)).toEqual([]);
  });

  test('its own answers are never a find', async () => {
    // With a blank line, so that the judge is asked.
    const solve = async (input) => `${await adapter.solve(input, {})}\n`;
    const outcome = await hunt(task, suspectOf(task, solve), { ...DEFAULT_HUNT, runs: 100 });
    expect(outcome).toEqual({ runs: 100, find: undefined });
  });

  test('a hunt in its first and last mutants shrinks the find and names the mutant', async () => {
    const mutants = await adapter.mutants();
    for (const { id, solve } of [mutants[0], mutants.at(-1)]) {
      const { find } = await hunt(task, suspectOf(task, solve), DEFAULT_HUNT);
      expect(find).toMatchObject({ unfinished: undefined, mistake: { id, fit: 'same' } });
    }
  });
});
