import type { Program, RunResult, Verdict } from '@proj/adapter-api';
import type { Question } from '../task.js';

/** Whatever is being hunted: a program, or in tests and benchmarks a mutant. */
export type Suspect = Program;

/** One run of a suspect. */
export interface Trial extends Question {
  readonly result: RunResult;
}

/** Whether a case failed because of its input, and not as any other case would have. */
export function isCatch(verdict: Verdict): boolean {
  return !['pass', 'bad-test', 'build-failed', 'grader-error'].includes(verdict);
}

export function hasFailed({ result }: Trial): boolean {
  return result.verdict !== 'pass';
}

export async function tryOn(
  suspect: Suspect,
  { input, expected }: Question,
  hurried: boolean = false,
): Promise<Trial> {
  return { input, expected, result: await suspect.run({ input, expected }, hurried) };
}

/**
 * The results of `work` in the order of `items`, with `width` of them in hand at a time. A reader
 * who stops at the first that suits it therefore gets the same one, however many run at once.
 */
export async function* inOrder<T, R>(
  items: AsyncIterable<T> | Iterable<T>,
  width: number,
  work: (item: T) => Promise<R>,
): AsyncGenerator<R> {
  const inHand: Promise<R>[] = [];
  try {
    for await (const item of items) {
      const result = work(item);
      result.catch(() => undefined); // It is thrown when its turn comes.
      if (inHand.push(result) >= width) yield await (inHand.shift() as Promise<R>);
    }
    while (inHand.length > 0) yield await (inHand.shift() as Promise<R>);
  } finally {
    await Promise.allSettled(inHand);
  }
}

/** The first `most` items, without asking for one more. */
export async function* take<T>(items: AsyncIterable<T>, most: number): AsyncGenerator<T> {
  if (most <= 0) return;
  let taken = 0;
  for await (const item of items) {
    yield item;
    if (++taken >= most) return;
  }
}
