import type { Mutant, RunResult } from '@proj/adapter-api';
import { runFunction } from './program.js';
import { hookFailed, type Question, type Task } from './task.js';

/** Empty where the adapter has none. */
export async function mutantsOf(task: Task): Promise<readonly Mutant[]> {
  try {
    const mutants = [...((await task.adapter.mutants?.()) ?? [])];
    if (mutants.every(isMutant)) return mutants;
    throw new Error('each mutant needs an id, a description and a solve function');
  } catch (error) {
    throw hookFailed(task, 'mutants', error);
  }
}

function isMutant({ id, description, solve }: Record<keyof Mutant, unknown>): boolean {
  return typeof id === 'string' && typeof description === 'string' && typeof solve === 'function';
}

/** Grades a mutant on one input, as a program would be graded. */
export async function runMutant(
  task: Task,
  mutant: Mutant,
  question: Question,
): Promise<RunResult> {
  return runFunction(task, (input) => mutant.solve(input, task.options ?? {}), question);
}

/** The mutants that get this input wrong. */
export async function caughtBy(
  task: Task,
  mutants: readonly Mutant[],
  question: Question,
): Promise<Mutant[]> {
  const caught: Mutant[] = [];
  for (const mutant of mutants) {
    if ((await runMutant(task, mutant, question)).verdict !== 'pass') caught.push(mutant);
  }
  return caught;
}
