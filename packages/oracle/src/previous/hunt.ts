import { diagnose, type Mistake } from './diagnose.js';
import { generateQuestions, type Generated } from '../generate.js';
import { shrink, type ShrinkPlan, type Shrunk, type Specimen } from './shrink.js';
import { hasFailed, inOrder, take, tryOn, type Suspect, type Trial } from './suspect.js';
import type { Task } from '../task.js';

/** The first runs are kept as evidence of what the program gets right. */
const REMEMBERED = 1000;

export interface HuntPlan {
  readonly seed: number;
  /** How many inputs to try, if none shows a fault. */
  readonly runs: number;
  /** How many more runs to spend on shrinking a find. */
  readonly shrinkRuns: number;
}

/** A failure, made as easy to understand as it can be. */
export interface Find extends Shrunk {
  /** As it was before shrinking. */
  readonly first: Trial;
  readonly mistake: Mistake | undefined;
}

export interface Hunt {
  /** The inputs tried, up to and including the first that showed a fault. */
  readonly runs: number;
  readonly find: Find | undefined;
}

/** Told how far the search has come. */
export interface Onlooker {
  onRun(): void;
  onFind(): void;
}

interface Failure {
  readonly specimen: Specimen;
  readonly trial: Trial;
}

interface Search {
  readonly runs: number;
  readonly failure: Failure | undefined;
  readonly tried: Map<string, Trial>;
}

/** Tries generated inputs until the suspect fails on one. The same plan gives the same result. */
export async function hunt(
  task: Task,
  suspect: Suspect,
  { seed, runs: most, shrinkRuns: budget }: HuntPlan,
  onlooker?: Onlooker,
): Promise<Hunt> {
  const questions = generateQuestions(task, seed);
  const { runs, failure, tried } = await search(suspect, questions, most, onlooker);
  const find = failure && (await investigate(task, suspect, failure, { seed, budget, tried }));
  return { runs, find };
}

/** The first failure among the first `most` questions. */
export async function search(
  suspect: Suspect,
  questions: AsyncIterable<Generated>,
  most: number,
  onlooker?: Onlooker,
): Promise<Search> {
  const attempts = inOrder(take(questions, most), suspect.width, async (specimen) => ({
    specimen,
    trial: await tryOn(suspect, specimen),
  }));
  const tried = new Map<string, Trial>();
  let runs = 0;
  for await (const attempt of attempts) {
    if (++runs <= REMEMBERED) tried.set(attempt.trial.input, attempt.trial);
    onlooker?.onRun();
    if (!hasFailed(attempt.trial)) continue;
    onlooker?.onFind();
    return { runs, failure: attempt, tried };
  }
  return { runs, failure: undefined, tried };
}

/** Shrinks a failure, and names the mistake behind it. */
export async function investigate(
  task: Task,
  suspect: Suspect,
  failure: Failure,
  plan: ShrinkPlan & { readonly seed: number },
): Promise<Find> {
  const { tried, seed } = plan;
  const first = failure.trial;
  tried.set(first.input, first);
  const shrunk = await shrink(task, suspect, failure, plan);
  const mistake = await diagnose(task, suspect, { smallest: shrunk.smallest, tried, seed });
  return { ...shrunk, first, mistake };
}
