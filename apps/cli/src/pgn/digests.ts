import { Digester, renumbered, type Digest } from './digest.js';
import type { Method, Task } from './task.js';

const BATCH_SIZE = 200_000;

/** A task, this thread's way to do it, and how many threads share it. */
export interface Work {
  readonly task: Task;
  readonly method: Method;
  readonly jobs: number;
}

/** A whole file's digests, in order. They are the same however many threads read it. */
export async function* digestsOf(
  chunks: AsyncIterable<Uint8Array>,
  { task, method, jobs }: Work,
): AsyncGenerator<Digest> {
  if (jobs > 1) {
    const { digestInParallel } = await import('./parallel.js');
    const { startThread } = await import('./threads.js');
    const team = { method, helpers: jobs - 1, batchSize: BATCH_SIZE };
    yield* renumbered(digestInParallel(chunks, { ...team, startHelper: () => startThread(task) }));
  } else {
    const digester = new Digester(method);
    for await (const chunk of chunks) yield digester.digest(chunk);
    yield digester.digest();
  }
}
