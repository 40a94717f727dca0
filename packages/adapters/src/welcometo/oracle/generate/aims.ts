import type * as FastCheck from 'fast-check';
import { drawnWithDice, type Dice } from '../../../dice.js';

/** A way to draw inputs of one kind, such as moves that break one rule. */
export type Aim = (dice: Dice) => string;

/**
 * The aims are dealt like cards, so that none is missed for long: there are up to a hundred, and
 * independent draws would take several times as long to reach them all. To repeat a sample, make the
 * arbitrary again.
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
  return drawnWithDice(fc, draw);
}
