import type { Choice, Plan } from '../model/game-state.js';
import type { Variant } from '../model/sheet.js';
import { DECK, planCards, type Card } from './box.js';
import { pick, seededDice, shuffled } from './random.js';

const PILES = 3;
const [PLAN_STREAM, DECK_STREAM] = [0, 1];

/** One plan for each position. */
export function dealPlans(seed: number, variant: Variant): Plan[] {
  const dice = seededDice(seed, PLAN_STREAM);
  const cards = planCards(variant);
  const ofPosition = (position: number): Plan[] => cards.filter((c) => c.position === position);
  return [1, 2, 3].map((position) => pick(ofPosition(position), dice) as Plan);
}

/** The choices of a turn, from 1: the effect of each pile's flipped card, and its next number. */
export function dealChoices(seed: number, turn: number): Choice[] {
  const dice = seededDice(seed, DECK_STREAM);
  // Dealt in rows of three, one card to each pile.
  let cards = shuffled(DECK, dice);
  let row = turn - 1;
  while ((row + 2) * PILES > cards.length) {
    // The last row's effects were announced, so it stays on top of the reshuffled cards.
    cards = [...cards.slice(-PILES), ...shuffled(cards.slice(0, -PILES), dice)];
    row -= cards.length / PILES - 1;
  }
  return cards.slice(row * PILES, (row + 1) * PILES).map(({ effect }, pile) => {
    const showing = cards[(row + 1) * PILES + pile] as Card;
    return { number: showing.number, effect, nextEffect: showing.effect };
  });
}
