// The grader's own search, against every mutant of every adapter.
import { setImmediate } from 'node:timers/promises';
import { loadPlugins } from '@proj/adapter-api/loader';
import { builtInPlugins } from '@proj/adapters';
import { hunt } from '@proj/oracle';
import { median, printTable, root } from '../measure.js';

const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 20) }, (_, index) => index + 1);
const ADAPTERS = new RegExp(process.env.ADAPTERS ?? '');

/** Shrinking and naming cost far more than finding, so most adapters get them for so many seeds only. */
const SEEDS_IN_FULL = 1;

export default async function huntBenchmark() {
  const { adapters } = await loadPlugins(builtInPlugins, root);
  await sweep([...adapters.values()].filter(({ id }) => ADAPTERS.test(id)));
}

async function sweep(adapters) {
  const hunts = [];
  for (const adapter of adapters) {
    for (const seed of SEEDS) hunts.push(...(await huntEachMutant(adapter, seed)));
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
  const armies = ({ find }) => find.input.trim().split('\n').length;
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

async function huntEachMutant(adapter, seed) {
  const task = { adapter };
  const isInFull = seed <= SEEDS_IN_FULL || adapter.id === 'diplomacy/solve';
  const hunts = [];
  for (const mutant of await adapter.mutants()) {
    // The bundler has handlers for signals, so Ctrl-C is heard only when the event loop turns.
    await setImmediate();
    const program = (input) => mutant.solve(input, {});
    const outcome = await (isInFull ? huntInFull : huntUntilFound)(task, program, seed);
    hunts.push({ adapter: adapter.id, mutant: mutant.id, seed, ...outcome });
  }
  return hunts;
}

async function huntInFull(task, program, seed) {
  const { runs, findings } = await hunt(task, program, { seed });
  return { runs, isFound: findings.length > 0, find: findings[0] };
}

async function huntUntilFound(task, program, seed) {
  const found = new AbortController();
  const onProgress = ({ stage, runs }) =>
    stage === 'shrinking' && found.abort({ runs, isFound: true });
  try {
    const { runs } = await hunt(task, program, { seed, onProgress, signal: found.signal });
    return found.signal.reason ?? { runs, isFound: false };
  } catch (error) {
    if (error !== found.signal.reason) throw error;
    return error;
  }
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
    median(inFull.map(({ find }) => find.shrinking.runs)),
    `${named.length} of ${inFull.length}`,
  ];
}
