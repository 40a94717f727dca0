import type * as FastCheck from 'fast-check';

/** A draw that led nowhere, such as a pick among no houses. `Dice.until` starts again. */
class DeadEnd extends Error {}
/** One serves for all, since making an error costs more than a draw does. */
const DEAD_END = new DeadEnd('no input of the wanted kind could be drawn');
/** The rarest aim takes under a hundred on average, so only one that is impossible runs out. */
const MOST_TRIES = 10_000;

/** The random choices behind one input. */
export class Dice {
  private readonly numbers: Iterator<number, number>;
  private readonly sides: number;

  /** `numbers` are whole, from 0 up to but not including `sides`. */
  constructor(numbers: Iterator<number, number>, sides: number) {
    this.numbers = numbers;
    this.sides = sides;
  }

  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number {
    return this.numbers.next().value % limit;
  }

  /** A number from 0 up to, but not including, 1. */
  fraction(): number {
    return this.numbers.next().value / this.sides;
  }

  /** From `least` to `most`, both included. */
  between(least: number, most: number): number {
    return least + this.below(most - least + 1);
  }

  /** The same, but half the time one of the two ends. */
  edgy(least: number, most: number): number {
    return this.chance(0.5) ? this.pick([least, most]) : this.between(least, most);
  }

  chance(probability: number): boolean {
    return this.between(0, 999) < probability * 1000;
  }

  pick<T>(items: readonly T[]): T {
    if (items.length === 0) throw DEAD_END;
    return items[this.below(items.length)] as T;
  }

  /** As fair as `pick`, but another draw. A seed's inputs are fixed, so neither replaces the other. */
  pickByFraction<T>(items: readonly T[]): T {
    return items[Math.floor(this.fraction() * items.length)] as T;
  }

  /** So many different items, in random order. */
  some<T>(items: readonly T[], count: number = items.length): T[] {
    if (count > items.length) throw DEAD_END;
    const left = [...items];
    const take = (): T => left.splice(this.below(left.length), 1)[0] as T;
    return Array.from({ length: count }, take);
  }

  /** Draws until a value is as wanted. The engine decides that, so no rule is restated here. */
  until<T>(draw: () => T, isWanted: (value: T) => boolean): T {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      try {
        const value = draw();
        if (isWanted(value)) return value;
      } catch (error) {
        if (error !== DEAD_END) throw error;
      }
    }
    throw DEAD_END;
  }
}

export function range(least: number, most: number): number[] {
  return Array.from({ length: most - least + 1 }, (_, index) => least + index);
}

/** Inputs drawn with dice. fast-check supplies the numbers; shrinking is the adapter's. */
export function drawnWithDice(
  fc: typeof FastCheck,
  draw: (dice: Dice) => string,
  sides: number = 2 ** 31,
): FastCheck.Arbitrary<string> {
  const numbers = fc.infiniteStream(fc.nat(sides - 1), { noHistory: true });
  return fc.noShrink(fc.noBias(numbers).map((stream) => draw(new Dice(stream, sides))));
}
