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

  constructor(numbers: Iterator<number, number>) {
    this.numbers = numbers;
  }

  /** From `least` to `most`, both included. */
  between(least: number, most: number): number {
    return least + (this.numbers.next().value % (most - least + 1));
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
    return items[this.between(0, items.length - 1)] as T;
  }

  /** So many different items, in random order. */
  some<T>(items: readonly T[], count: number = items.length): T[] {
    if (count > items.length) throw DEAD_END;
    const left = [...items];
    const take = (): T => left.splice(this.between(0, left.length - 1), 1)[0] as T;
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

/** A way to draw inputs of one kind, such as moves that break one rule. */
export type Aim = (dice: Dice) => string;

/**
 * The aims are dealt like cards, so that none is missed for long: there are up to a hundred, and
 * independent draws would take several times as long to reach them all. To repeat a sample, make the
 * arbitrary again. fast-check supplies the choices; shrinking is the adapter's.
 */
export function arbitraryOf(
  fc: typeof FastCheck,
  aims: readonly Aim[],
): FastCheck.Arbitrary<string> {
  let hand: Aim[] = [];
  const draw = (dice: Dice): string => {
    if (hand.length === 0) hand = dice.some(aims);
    return (hand.pop() as Aim)(dice);
  };
  const numbers = fc.infiniteStream(fc.nat(), { noHistory: true });
  return fc.noShrink(fc.noBias(numbers).map((stream) => draw(new Dice(stream))));
}
