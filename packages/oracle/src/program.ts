import {
  judgeAttempt,
  type Awaitable,
  type Program,
  type RunResult,
  type Verdict,
} from '@proj/adapter-api';
import { causeOf } from '@proj/text';
import { hookFailed, type Question, type Task } from './task.js';

/**
 * Runs a program on an input and gives what it printed. To throw is to crash. For any other
 * failure, such as a time-out, it gives the result with that verdict.
 */
export type RunFunction = (input: string) => Awaitable<string | RunResult>;

/** A plain function, or a `Program`, which judges its own runs and may make several at once. */
export type Runnable = RunFunction | Program;

export function programOf(task: Task, runnable: Runnable): Program {
  if (typeof runnable !== 'function') return runnable;
  return { width: 1, run: (question) => runFunction(task, runnable, question) };
}

/** Calls the function, and has the adapter judge what it prints. */
export async function runFunction(
  task: Task,
  run: RunFunction,
  { input, expected }: Question,
): Promise<RunResult> {
  let output: string | RunResult;
  try {
    output = await run(input);
  } catch (error) {
    const stderr = error instanceof Error ? `${error.name}: ${error.message}` : undefined;
    return { verdict: 'crash', timeMs: 0, message: causeOf(error), stderr };
  }
  if (typeof output !== 'string') return checked(output);
  if (output === expected) return { verdict: 'pass', timeMs: 0 };

  const attempt = { input, options: task.options ?? {}, output, expected };
  const judgement = await judgeAttempt(task.adapter, attempt).catch((error: unknown) => {
    throw hookFailed(task, 'judge', error);
  });
  if (judgement.ok) return { verdict: 'pass', timeMs: 0 };
  return { verdict: 'wrong-answer', timeMs: 0, message: judgement.message, stdout: output };
}

function checked(result: RunResult | undefined): RunResult {
  if (typeof result?.verdict === 'string') return result;
  throw new TypeError('the function that runs a program must give its output as a string');
}

/** Whether a run failed because of its input, and not as a run on any other input would have. */
export function isCatch(verdict: Verdict): boolean {
  return !['pass', 'bad-test', 'build-failed', 'grader-error'].includes(verdict);
}
