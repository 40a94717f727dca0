/** A whole number from 0 up to, but not including, `limit`. */
export type Roll = (limit: number) => number;

export function pick<T>(roll: Roll, items: readonly T[]): T {
  return items[roll(items.length)] as T;
}

export function shuffled<T>(items: readonly T[], roll: Roll): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(roll(left.length), 1));
}
