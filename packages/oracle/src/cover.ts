/**
 * A few of `items` that catch all that they catch together, and of which none can be spared. It is
 * greedy, so a smaller set may exist. Between equals the earlier is chosen.
 */
export function cover<T>(items: readonly T[], catches: (item: T) => readonly unknown[]): T[] {
  const catchers = new Map<unknown, number>();
  for (const prey of items.flatMap(catches)) catchers.set(prey, (catchers.get(prey) ?? 0) + 1);
  const chosen: T[] = [];
  while (catchers.size > 0) {
    // What few items catch counts for more: the common ones will be caught along the way.
    const worth = (item: T): number =>
      catches(item).reduce<number>((sum, prey) => sum + 1 / (catchers.get(prey) ?? Infinity), 0);
    const worths = items.map(worth);
    const best = items[worths.indexOf(worths.reduce((a, b) => Math.max(a, b)))] as T;
    chosen.push(best);
    for (const prey of catches(best)) catchers.delete(prey);
  }
  for (const item of chosen.toReversed()) {
    const byOthers = new Set(chosen.filter((other) => other !== item).flatMap(catches));
    if (catches(item).every((prey) => byOthers.has(prey))) chosen.splice(chosen.indexOf(item), 1);
  }
  return chosen;
}
