import pLimit from 'p-limit';

/** Lets runs share the machine, or have it to themselves. */
export interface Turns {
  together<T>(run: () => Promise<T>): Promise<T>;
  /** Waits until the runs that have begun are over, and holds back new ones. */
  alone<T>(run: () => Promise<T>): Promise<T>;
}

export function createTurns(): Turns {
  const door = pLimit(1);
  const running = new Set<Promise<unknown>>();
  return {
    async together(run) {
      // The promise is wrapped, so that the door opens again as soon as the run has begun.
      const { result } = await door(() => {
        const result = run();
        running.add(result);
        return { result };
      });
      return result.finally(() => running.delete(result));
    },
    alone: (run) =>
      door(async () => {
        await Promise.allSettled(running);
        return run();
      }),
  };
}
