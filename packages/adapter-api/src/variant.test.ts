import { expect, test } from 'vitest';
import { defineAdapter, judgeAttempt } from './index.js';
import { loadPlugins } from './loader.js';

const base = defineAdapter({
  id: 'sum/base',
  description: 'doubles a number, in any notation',
  solve: (input) => `${2 * Number(input)}\n`,
  judge: ({ input, output }) => ({
    ok: Number(output) === 2 * Number(input),
    message: 'not twice',
  }),
  explain: () => 'twice the input',
  mutants: () => [],
  shrink: () => [],
});
const square = { ...base, id: 'sum/square', solve: (input) => `${Number(input) ** 2}\n` };

async function loaded(adapter) {
  const plugin = { name: 'test', load: async () => ({ adapters: [adapter] }) };
  return (await loadPlugins([plugin], '.')).adapters.get(adapter.id);
}

test.each([
  { way: 'the loader', make: loaded },
  { way: 'defineAdapter', make: defineAdapter },
])('by $way, a copy with another solve goes by its own rules', async ({ make }) => {
  const variant = await make({ ...square });
  const accepts = async (input, output) =>
    (await judgeAttempt(variant, { input, output, options: {}, expected: variant.solve(input) }))
      .ok;
  expect([await accepts('3', '9'), await accepts('3', '6')]).toEqual([true, false]);
  // Both give 4 for 2, so there the base's judge still allows another notation.
  expect(await accepts('2', '4e0')).toBe(true);
  expect([variant.explain, variant.mutants, variant.shrink]).toEqual([
    undefined,
    undefined,
    base.shrink,
  ]);
});

test("a variant's own hooks stay, and so do all of a copy that solves alike", async () => {
  const explain = () => 'the square';
  expect((await loaded({ ...square, explain })).explain).toBe(explain);
  expect((await loaded({ ...base, id: 'sum/other' })).explain).toBe(base.explain);
});
