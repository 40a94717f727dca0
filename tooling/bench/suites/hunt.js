// The grader's own search, against every mutant of every adapter.
import { setImmediate } from 'node:timers/promises';
import { loadPlugins } from '@proj/adapter-api/loader';
import { builtInPlugins } from '@proj/adapters';
import * as search from '@proj/oracle';
import { median, printTable, root } from '../measure.js';

const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 20) }, (_, index) => index + 1);
const ADAPTERS = new RegExp(process.env.ADAPTERS ?? '');

/** Shrinking and naming cost far more than finding, so most adapters get them for so many seeds only. */
const SEEDS_IN_FULL = 1;

export default async function huntBenchmark() {
  const { adapters } = await loadPlugins(builtInPlugins, root);
  await sweep({ ...search, adapters: [...adapters.values()] });
}

async function sweep(oracle) {
  const adapters = oracle.adapters.filter(({ id }) => ADAPTERS.test(id));
  const hunts = [];
  for (const adapter of adapters) {
    for (const seed of SEEDS) hunts.push(...(await huntEachMutant(oracle, adapter, seed)));
  }
  printTable([
    ['adapter', 'mutants', 'found', 'median runs', 'most runs', 'median runs to shrink', 'named'],
    ...adapters.map(({ id }) =>
      rowOf(
        `\`${id}\``,
        hunts.filter(({ adapter }) => adapter === id),
      ),
    ),
    rowOf('all', hunts),
  ]);
  const rounds = hunts.filter(({ adapter, find }) => adapter === 'diplomacy/solve' && find);
  const armies = ({ find }) => find.smallest.input.trim().split('\n').length;
  const oversized = rounds.filter((one) =>
    rounds.some((other) => other.mutant === one.mutant && armies(other) < armies(one)),
  );
  const faults = [
    ...hunts.filter(({ isFound }) => !isFound).map((one) => ({ ...one, fault: 'not found' })),
    ...oversized.map((one) => ({ ...one, fault: 'shrunk less than with another seed' })),
  ];
  for (const { adapter, mutant, seed, fault } of faults) {
    console.log(`${adapter}, ${mutant}, seed ${seed}: ${fault}`);
    process.exitCode = 1;
  }
}

/** The two halves of a default hunt, with the seed's inputs generated once for all the mutants. */
async function huntEachMutant(oracle, adapter, seed) {
  const { DEFAULT_HUNT, generateQuestions, investigate, runMutant, search } = oracle;
  const task = { adapter, options: {} };
  const questions = replayable(generateQuestions(task, seed));
  const isInFull = seed <= SEEDS_IN_FULL || adapter.id === 'diplomacy/solve';
  const hunts = [];
  for (const mutant of await adapter.mutants()) {
    // The bundler has handlers for signals, so Ctrl-C is heard only when the event loop turns.
    await setImmediate();
    const suspect = { width: 1, run: (question) => runMutant(task, mutant, question) };
    const { runs, failure, tried } = await search(suspect, questions(), DEFAULT_HUNT.runs);
    const plan = { seed, budget: DEFAULT_HUNT.shrinkRuns, tried };
    const find = failure && isInFull && (await investigate(task, suspect, failure, plan));
    hunts.push({ adapter: adapter.id, mutant: mutant.id, seed, runs, isFound: !!failure, find });
  }
  return hunts;
}

function replayable(generator) {
  const steps = [];
  return async function* replay() {
    for (let index = 0; !(steps[index] ??= await generator.next()).done; index++) {
      yield steps[index].value;
    }
  };
}

function rowOf(name, hunts) {
  const runs = hunts.filter(({ isFound }) => isFound).map((one) => one.runs);
  const inFull = hunts.filter(({ find }) => find);
  const named = inFull.filter(({ mutant, find }) => find.mistake?.id === mutant);
  return [
    name,
    hunts.length / SEEDS.length,
    `${runs.length} of ${hunts.length}`,
    median(runs),
    Math.max(...runs),
    median(inFull.map(({ find }) => find.runs)),
    `${named.length} of ${inFull.length}`,
  ];
}
