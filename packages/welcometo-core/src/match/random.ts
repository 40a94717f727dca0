/** Whole numbers from 0 up to, but not including, a bound. */
export type Dice = (bound: number) => number;

/**
 * Repeatable dice. The algorithm is fixed here, and not left to a library, because a seed must deal
 * the same game in every release. `stream` tells apart the uses of one seed.
 */
export function seededDice(seed: number, stream: number): Dice {
  if (!Number.isSafeInteger(seed)) throw new TypeError('a seed must be a whole number');
  let state = scramble(scramble(scramble(seed) + Math.floor(seed / 2 ** 32)) + stream);
  return (bound) => {
    state = (state + 0x9e3779b9) | 0;
    return Math.floor((scramble(state) / 2 ** 32) * bound);
  };
}

/** MurmurHash3's finaliser: each bit of the result depends on each of the low 32 bits given. */
function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

export function pick<T>(items: readonly T[], dice: Dice): T | undefined {
  return items[dice(items.length)];
}

export function shuffled<T>(items: readonly T[], dice: Dice): T[] {
  const left = [...items];
  return items.map(() => left.splice(dice(left.length), 1)[0] as T);
}
