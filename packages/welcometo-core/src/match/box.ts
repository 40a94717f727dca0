import { EFFECTS, type Effect, type Goal, type Plan } from '../model/game-state.js';
import type { Variant } from '../model/sheet.js';

/** A construction card: a number on one side and an effect on the other. */
export interface Card {
  readonly number: number;
  readonly effect: Effect;
}

const RARE = [0, 0, 1, 1, 0, 1, 1, 1, 1, 1, 0, 1, 1, 0, 0];

/** How many cards have each effect with the numbers 1 to 15. */
const COPIES: Record<Effect, readonly number[]> = {
  surveyor: [1, 1, 1, 0, 2, 2, 1, 2, 1, 2, 2, 0, 0, 1, 1],
  agent: [1, 1, 0, 1, 2, 1, 2, 2, 2, 1, 2, 1, 0, 1, 1],
  landscaper: [1, 1, 0, 1, 2, 1, 2, 2, 2, 1, 2, 1, 1, 1, 1],
  pool: RARE,
  temp: RARE,
  bis: RARE,
};

/** The course's 81 construction cards. */
export const DECK: readonly Card[] = EFFECTS.flatMap((effect) =>
  COPIES[effect].flatMap((copies, index) =>
    Array.from({ length: copies }, () => ({ number: index + 1, effect })),
  ),
);

const estates = (...sizes: number[]): Goal => ({ kind: 'estates', sizes });

/** Position, goal, first score and later score. */
const PLAN_CARDS: readonly (readonly [Plan['position'], Goal, number, number])[] = [
  [1, estates(1, 1, 1, 1, 1, 1), 8, 4],
  [1, estates(2, 2, 2, 2), 8, 4],
  [1, estates(3, 3, 3), 8, 4],
  [1, estates(4, 4), 6, 3],
  [1, estates(5, 5), 8, 4],
  [1, estates(6, 6), 10, 6],
  [1, { kind: 'all houses', street: 0 }, 6, 3],
  [1, { kind: 'all houses', street: 2 }, 8, 4],
  [1, { kind: 'end houses' }, 7, 4],
  [1, { kind: '5 bis' }, 8, 3],
  [1, { kind: '7 temps' }, 6, 3],
  [2, estates(1, 1, 1, 6), 11, 6],
  [2, estates(2, 2, 5), 10, 6],
  [2, estates(3, 3, 4), 12, 7],
  [2, estates(3, 6), 8, 4],
  [2, estates(4, 5), 9, 5],
  [2, estates(1, 1, 1, 4), 9, 5],
  [2, { kind: 'two streets all parks' }, 7, 4],
  [2, { kind: 'two streets all pools' }, 7, 4],
  [2, { kind: 'all pools all parks', street: 1 }, 8, 3],
  [2, { kind: 'all pools all parks', street: 2 }, 10, 5],
  [2, { kind: 'all pools all parks one roundabout' }, 10, 5],
  [3, estates(1, 2, 6), 12, 7],
  [3, estates(1, 4, 5), 13, 7],
  [3, estates(3, 4), 7, 3],
  [3, estates(2, 5), 7, 3],
  [3, estates(1, 2, 2, 3), 11, 6],
  [3, estates(2, 3, 5), 13, 7],
];

/** The city plans in the box: 18 in the base game, and 28 in the advanced variant. */
export function planCards(variant: Variant): Plan[] {
  return PLAN_CARDS.filter(([, goal]) => variant === 'advanced' || goal.kind === 'estates').map(
    ([position, goal, firstScore, laterScore]) => ({
      goal,
      position,
      firstScore,
      laterScore,
      won: false,
    }),
  );
}
