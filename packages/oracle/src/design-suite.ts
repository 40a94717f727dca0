import type { Mutant } from '@proj/adapter-api';
import { cover } from './cover.js';
import { caughtBy, mutantsOf } from './mutants.js';
import { generateQuestions } from './questions.js';
import type { Question, Task } from './task.js';

/** How many inputs to choose from; and how many more to try while a mutant has yet to be caught. */
const CHOICE = { usual: 500, most: 10_000 };
/** With no mutants there is nothing to say how many tests are enough. */
const WITHOUT_MUTANTS = 10;

export interface SuitePlan {
  readonly seed: number;
  /** The default is as many as it takes to catch every mutant. */
  readonly count: number | undefined;
  /** Whether an input is ruled out, because there is a test of it already. */
  isTaken(input: string): boolean;
}

export interface DesignedSuite {
  readonly tests: readonly Question[];
  readonly mutants: readonly Mutant[];
  readonly survivors: readonly Mutant[];
  /** The survivors that no input caught, so that a higher count would not help. */
  readonly outOfReach: readonly Mutant[];
  /** How many tests it takes to catch all the mutants that any input caught. */
  readonly needed: number;
}

interface Candidate extends Question {
  readonly catches: readonly Mutant[];
}

/** A few generated inputs that catch every mutant; then, up to `count`, others as they come. */
export async function designSuite(task: Task, plan: SuitePlan): Promise<DesignedSuite> {
  const mutants = await mutantsOf(task);
  const candidates = await gather(task, mutants, plan);
  const shortestFirst = candidates.toSorted((a, b) => a.input.length - b.input.length);
  const core = cover(shortestFirst, ({ catches }) => catches);
  // Where the answers are true and false, a suite could catch every mutant and pass `echo false`.
  const isOneSided = new Set(core.map(({ expected }) => expected)).size === 1;
  const contrast = candidates.filter(
    ({ expected }) => isOneSided && expected !== core[0]?.expected,
  );
  const essential = [...core, ...contrast.slice(0, 1)];
  const count = plan.count ?? (essential.length || WITHOUT_MUTANTS);
  const tests = [...new Set([...essential, ...candidates])].slice(0, count);
  const caught = new Set(tests.flatMap(({ catches }) => catches));
  const survivors = mutants.filter((mutant) => !caught.has(mutant));
  const outOfReach = survivors.filter((one) => !core.some(({ catches }) => catches.includes(one)));
  return { tests, mutants, survivors, outOfReach, needed: core.length };
}

async function gather(
  task: Task,
  mutants: readonly Mutant[],
  plan: SuitePlan,
): Promise<Candidate[]> {
  const candidates: Candidate[] = [];
  const atLarge = new Set(mutants);
  const wanted = Math.max(CHOICE.usual, plan.count ?? 0);
  let extra = 0;
  for await (const { input, expected } of generateQuestions(task, plan.seed)) {
    const hasEnough = candidates.length >= wanted;
    if (hasEnough && (atLarge.size === 0 || extra++ >= CHOICE.most)) break;
    if (plan.isTaken(input)) continue;
    const question = { input, expected };
    if (hasEnough && (await caughtBy(task, [...atLarge], question)).length === 0) continue;
    const catches = await caughtBy(task, mutants, question);
    for (const mutant of catches) atLarge.delete(mutant);
    candidates.push({ ...question, catches });
  }
  return candidates;
}
