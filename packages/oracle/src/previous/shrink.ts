import type { Adapter, Awaitable, Verdict } from '@proj/adapter-api';
import { causeOf } from '@proj/text';
import { hasFailed, inOrder, tryOn, type Suspect, type Trial } from './suspect.js';
import { ask, type Question, type Task } from '../task.js';

/** What a run that ends in a time-out takes from the budget, where any other takes one. */
const TIME_OUT_COST = 50;

/** An input, and those one step simpler, boldest first. */
export interface Specimen {
  readonly input: string;
  simpler(): Awaitable<Iterable<Specimen>>;
}

export interface ShrinkPlan {
  /** About how many runs to spend at the most. */
  readonly budget: number;
  /** Whether a simpler input must get the same verdict, and not just fail. */
  readonly keepsVerdict?: boolean;
  /** The runs made so far, by input. None is made again, and each new one is added. */
  readonly tried: Map<string, Trial>;
}

export interface Shrunk {
  readonly smallest: Trial;
  readonly runs: number;
  /** Why a simpler failing input may exist. Undefined if no step leads to one. */
  readonly unfinished: string | undefined;
}

export function shrunkByAdapter(adapter: Adapter, input: string): Specimen {
  function* specimens(inputs: Iterable<string>): Generator<Specimen> {
    for (const next of inputs) yield shrunkByAdapter(adapter, next);
  }
  return { input, simpler: async () => specimens((await adapter.shrink?.(input)) ?? []) };
}

/** Takes the first simpler input on which the suspect still fails, until there is none. */
export async function shrink(
  task: Task,
  suspect: Suspect,
  start: { readonly specimen: Specimen; readonly trial: Trial },
  { budget, keepsVerdict = false, tried }: ShrinkPlan,
): Promise<Shrunk> {
  let { specimen, trial: smallest } = start;
  let [runs, spent] = [0, 0];
  let unfinished: string | undefined;
  // So that steps which go round in a circle still come to an end.
  const visited = new Set([specimen.input]);

  async function* candidates(): AsyncGenerator<[Specimen, Question]> {
    try {
      for (const next of await specimen.simpler()) {
        if (visited.has(next.input)) continue;
        const question = tried.get(next.input) ?? (await ask(task, next.input));
        if (question) yield [next, question];
      }
    } catch (error) {
      unfinished = `the adapter failed to shrink it further: ${causeOf(error)}`;
    }
  }

  async function step(): Promise<boolean> {
    const { verdict } = smallest.result;
    const attempts = inOrder(candidates(), suspect.width, async ([next, question]) => ({
      next,
      trial: tried.get(next.input) ?? (await tryOn(suspect, question, verdict === 'time-limit')),
    }));
    unfinished = undefined;
    for await (const { next, trial } of attempts) {
      if (!tried.has(trial.input)) {
        if (spent >= budget) {
          unfinished = 'shrinking used up its runs; raise --shrink-runs to go on';
          return false;
        }
        tried.set(trial.input, trial);
        spent += trial.result.verdict === 'time-limit' ? TIME_OUT_COST : 1;
        runs++;
      }
      if (!stillFails(trial, verdict, keepsVerdict)) continue;
      [specimen, smallest] = [next, trial];
      visited.add(next.input);
      return true;
    }
    return false;
  }

  while (budget > 0 && (await step()));
  if (smallest === start.trial || smallest.result.verdict !== 'time-limit') {
    return { smallest, runs, unfinished };
  }
  // It was stopped early, and must not be blamed unless it also fails with all its time.
  const confirmed = await tryOn(suspect, smallest);
  if (hasFailed(confirmed)) return { smallest: confirmed, runs: runs + 1, unfinished };
  unfinished = 'on simpler inputs the program is slow, but within its limit';
  return { smallest: start.trial, runs: runs + 1, unfinished };
}

function stillFails(trial: Trial, before: Verdict, keepsVerdict: boolean): boolean {
  const { verdict } = trial.result;
  // A time-out is a poor trade for any other failure: it is slow to repeat and shows no answer.
  return verdict === before || (hasFailed(trial) && !keepsVerdict && verdict !== 'time-limit');
}
