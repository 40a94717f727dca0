// How good a test suite is: which of the adapter's mutants it catches.
import type { Adapter, Mutant } from '@proj/adapter-api';
import { caughtBy, cover, mutantsOf } from '@proj/oracle';
import { decodeText } from '@proj/text';
import type { Test } from '../../inputs/tests/prepare-test.js';
import type { BlobSource } from '../../run/store/blobs.js';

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

interface Catch {
  readonly test: Test;
  readonly mutants: readonly Mutant[];
}

/** Only this adapter's sound tests count. Undefined if it has no mutants. */
export async function measureStrength(
  blobs: BlobSource,
  adapter: Adapter,
  tests: readonly Test[],
): Promise<Strength | undefined> {
  const all = await mutantsOf({ adapter, options: {} });
  if (all.length === 0) return undefined;
  const catches: Catch[] = [];
  for (const test of tests) {
    if (test.adapter !== adapter || test.fault || test.expected === undefined) continue;
    const input = decodeText(await blobs.read(test.inputHash));
    const expected = decodeText(await blobs.read(test.expected));
    const task = { adapter, options: test.options };
    catches.push({ test, mutants: await caughtBy(task, all, { input, expected }) });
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
  const firsts = new Map(catches.toReversed().map(({ test }) => [test.inputHash, test]));
  const reasonFor = ({ test, mutants }: Catch): string => {
    const first = firsts.get(test.inputHash);
    if (first && first !== test) return `it has the same input as ${first.name}`;
    return mutants.length === 0 ? 'it catches no mutant' : 'other tests catch all that it does';
  };
  return catches
    .filter((one) => !needed.has(one))
    .map((one) => ({ name: one.test.name, reason: reasonFor(one) }));
}
