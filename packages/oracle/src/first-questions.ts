import { generateQuestions, type Generated } from './generate.js';
import { take } from './in-order.js';
import type { Task } from './task.js';

/** A longer run of inputs is not kept, so that it needs no more memory than a short one. */
const MOST_KEPT = 1000;

interface Recording {
  readonly source: AsyncGenerator<Generated>;
  readonly steps: Promise<IteratorResult<Generated>>[];
}

/** Generating an input can cost more than running it, so the hunts of one task object share the work. */
const recordings = new WeakMap<Task, Map<number | string, Recording>>();

/** The first `most` of a seed's generated inputs. */
export async function* firstQuestions(
  task: Task,
  seed: number | string,
  most: number,
): AsyncGenerator<Generated> {
  if (most > MOST_KEPT) {
    yield* take(generateQuestions(task, seed), most);
    return;
  }
  const bySeed = recordings.get(task) ?? new Map<number | string, Recording>();
  recordings.set(task, bySeed);
  const recording = bySeed.get(seed) ?? { source: generateQuestions(task, seed), steps: [] };
  bySeed.set(seed, recording);

  for (let index = 0; index < most; index++) {
    const pending = recording.steps[index] ?? recording.source.next();
    recording.steps[index] = pending;
    const step = await pending.catch((error: unknown) => {
      // The adapter may do better next time.
      bySeed.delete(seed);
      throw error;
    });
    if (step.done) return;
    yield step.value;
  }
}
