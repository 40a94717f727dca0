import pLimit from 'p-limit';

/**
 * Does every task, `width` at a time. Each lane keeps to one batch while there are batches to
 * spare, so that lanes do not all wait for one build; then they share what is left.
 */
export async function runInLanes(
  batches: readonly Iterator<() => Promise<void>>[],
  width: number,
): Promise<void> {
  const unfinished = new Set<Iterator<() => Promise<void>>>();
  let started = 0;
  let failure: { error: unknown } | undefined;

  async function lane(): Promise<void> {
    for (;;) {
      const batch = batches[started++] ?? [...unfinished][started % (unfinished.size || 1)];
      if (batch === undefined) return;
      unfinished.add(batch);
      for (let task = batch.next(); !task.done && !failure; task = batch.next()) await task.value();
      unfinished.delete(batch);
      if (failure) return;
    }
  }

  await Promise.all(
    Array.from({ length: width }, () =>
      lane().catch((error: unknown) => {
        failure ??= { error };
        throw error;
      }),
    ),
  );
}

/** The result of `work` for each item, in their order, with `width` of them in hand at a time. */
export function mapAtOnce<T, R>(
  items: readonly T[],
  width: number,
  work: (item: T) => Promise<R>,
): Promise<R[]> {
  return pLimit(width).map(items, work);
}
