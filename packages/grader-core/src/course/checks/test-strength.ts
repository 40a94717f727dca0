// How good a test suite is: which of the adapter's mutants it catches.
import type { Adapter, Mutant, Options } from '@proj/adapter-api';
import { caughtBy, cover, mutantsOf, type Question } from '@proj/oracle';

/** Of the sound tests of one adapter. It is also what the JSON report holds. */
export interface Strength {
  readonly adapter: string;
  /** How many mutants some test catches. */
  readonly caught: number;
  readonly total: number;
  readonly mutants: readonly MutantFate[];
  /** Tests that can all be dropped together, and no mutant would get away. */
  readonly redundant: readonly { readonly name: string; readonly reason: string }[];
}

export interface MutantFate {
  readonly id: string;
  readonly description: string;
  /** The names of the tests that catch it. It survives if there is none. */
  readonly caughtBy: readonly string[];
}

export interface SoundTest extends Question {
  readonly name: string;
  readonly options: Options;
}

interface Catch {
  readonly test: SoundTest;
  readonly mutants: readonly Mutant[];
}

/** Undefined if the adapter has no mutants. */
export async function measureStrength(
  adapter: Adapter,
  tests: readonly SoundTest[],
): Promise<Strength | undefined> {
  const all = await mutantsOf({ adapter, options: {} });
  if (all.length === 0) return undefined;
  const catches: Catch[] = [];
  for (const test of tests) {
    const task = { adapter, options: test.options };
    catches.push({ test, mutants: await caughtBy(task, all, test) });
  }
  const mutants = all.map((mutant) => ({
    id: mutant.id,
    description: mutant.description,
    caughtBy: catches.filter((one) => one.mutants.includes(mutant)).map(({ test }) => test.name),
  }));
  const caught = mutants.filter((fate) => fate.caughtBy.length > 0).length;
  const redundant = redundantAmong(catches);
  return { adapter: adapter.id, caught, total: all.length, mutants, redundant };
}

function redundantAmong(catches: readonly Catch[]): Strength['redundant'] {
  const needed = new Set(cover(catches, ({ mutants }) => mutants));
  const firsts = new Map(catches.toReversed().map(({ test }) => [test.input, test]));
  const reasonFor = ({ test, mutants }: Catch): string => {
    const first = firsts.get(test.input);
    if (first && first !== test) return `it has the same input as ${first.name}`;
    return mutants.length === 0 ? 'it catches no mutant' : 'other tests catch all that it does';
  };
  return catches
    .filter((one) => !needed.has(one))
    .map((one) => ({ name: one.test.name, reason: reasonFor(one) }));
}
