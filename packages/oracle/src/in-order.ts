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
      inHand.push(result);
      if (inHand.length >= width) yield await (inHand.shift() as Promise<R>);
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
    taken += 1;
    if (taken >= most) return;
  }
}
