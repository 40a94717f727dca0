// How good a list of tests is: which of the adapter's mutants it catches.
import type { Mutant, Options } from '@proj/adapter-api';
import { cover } from './cover.js';
import { caughtBy, mutantsOf } from './mutants.js';
import type { Task } from './task.js';

export interface NamedTest {
  readonly name: string;
  readonly input: string;
  /** The default is the adapter's answer. */
  readonly expected?: string | undefined;
  /** The default is the task's. */
  readonly options?: Options | undefined;
}

export interface Strength {
  /** The adapter's id. */
  readonly adapter: string;
  /** How many mutants some test catches. */
  readonly caught: number;
  /** It is 0 if the adapter has no mutants. */
  readonly total: number;
  readonly mutants: readonly MutantFate[];
  /** Tests that can all be dropped together, and no mutant would get away. */
  readonly redundant: readonly { readonly name: string; readonly reason: string }[];
}

export interface MutantFate {
  readonly id: string;
  /** It follows the words "a program that". */
  readonly description: string;
  /** The names of the tests that catch it. It survives if there is none. */
  readonly caughtBy: readonly string[];
}

interface Catch {
  readonly name: string;
  /** The first test with the same input, if that is another. */
  readonly repeats: string | undefined;
  readonly mutants: readonly Mutant[];
}

/**
 * Runs each of the adapter's mutants on each test.
 * @throws InputError if a test has no `expected`, and the adapter cannot read its input
 */
export async function strength(
  task: Task,
  tests: Iterable<NamedTest> | AsyncIterable<NamedTest>,
): Promise<Strength> {
  const { adapter } = task;
  const all = await mutantsOf(task);
  const catches: Catch[] = [];
  const firstNames = new Map<string, string>();
  for await (const test of tests) {
    const { name, input, options = task.options ?? {} } = test;
    const expected = test.expected ?? (await adapter.solve(input, options));
    const mutants = await caughtBy({ adapter, options }, all, { input, expected });
    const repeats = firstNames.get(input);
    if (repeats === undefined) firstNames.set(input, name);
    catches.push({ name, repeats, mutants });
  }

  const mutants = all.map((mutant) => ({
    id: mutant.id,
    description: mutant.description,
    caughtBy: catches.filter((test) => test.mutants.includes(mutant)).map(({ name }) => name),
  }));
  const caught = mutants.filter((fate) => fate.caughtBy.length > 0).length;
  const needed = new Set(cover(catches, (test) => test.mutants));
  const redundant = catches
    .filter((test) => !needed.has(test))
    .map((test) => ({ name: test.name, reason: whyRedundant(test) }));
  return { adapter: adapter.id, caught, total: all.length, mutants, redundant };
}

function whyRedundant({ repeats, mutants }: Catch): string {
  if (repeats !== undefined) return `it has the same input as ${repeats}`;
  return mutants.length === 0 ? 'it catches no mutant' : 'other tests catch all that it does';
}
