import { EFFECTS, type Choice, type Variant } from '@proj/welcometo-core';
import { planCards } from '@proj/welcometo-core/play';
import { range, type Dice } from '../../../dice.js';
import { draftOf, type DraftGame } from '../draft.js';

export const CARD_NUMBERS: readonly number[] = range(1, 15);

/** A valid game state with plans from the box, often listed out of order. */
export function randomGame(dice: Dice, variant: Variant): DraftGame {
  const cards = planCards(variant);
  const positions = dice.chance(0.5) ? [1, 2, 3] : dice.some([1, 2, 3]);
  return {
    plans: positions.map((position) => ({
      ...draftOf(dice.pick(cards.filter((card) => card.position === position))),
      won: dice.chance(0.4),
    })),
    choices: positions.map((): Choice => ({
      number: dice.chance(0.2) ? dice.pick([1, 15]) : dice.pick(CARD_NUMBERS),
      effect: dice.pick(EFFECTS),
      nextEffect: dice.pick(EFFECTS),
    })),
  };
}
