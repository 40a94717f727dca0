import type { Natural, Sheet, Variant } from './sheet.js';

/** The six effects of the construction cards. */
export const EFFECTS = ['surveyor', 'agent', 'landscaper', 'pool', 'temp', 'bis'] as const;

/** One of `EFFECTS`. */
export type Effect = (typeof EFFECTS)[number];

export const HIGHEST_CARD = 15;

/** One of a turn's three pairs of a number and an effect. */
export interface Choice {
  readonly number: number;
  readonly effect: Effect;
  /** The effect that this pile offers next turn, shown in the corner of the number's card. */
  readonly nextEffect: Effect;
}

/** What a city plan asks for. All but `estates` belong to the advanced variant. */
export type Goal = { readonly kind: 'estates'; readonly sizes: readonly Natural[] } | NamedGoal;

/** A goal of the advanced variant, under the course's name for it. */
export type NamedGoal =
  | { readonly kind: 'all houses' | 'all pools all parks'; readonly street: number }
  | {
      readonly kind:
        | 'end houses'
        | '7 temps'
        | '5 bis'
        | 'two streets all parks'
        | 'two streets all pools'
        | 'all pools all parks one roundabout';
    };

/** A city plan on the table. */
export interface Plan {
  readonly goal: Goal;
  /** The number printed on the card. It does not decide which of a sheet's slots the plan takes. */
  readonly position: 1 | 2 | 3;
  /** The points for those who finish it first. */
  readonly firstScore: Natural;
  /** The points for those who finish it on a later turn. */
  readonly laterScore: Natural;
  /** Whether anyone finished it before this turn. */
  readonly won: boolean;
}

/** The cards on the table. */
export interface GameState {
  readonly plans: readonly Plan[];
  readonly choices: readonly Choice[];
}

/** All that a player knows when it is time to move. */
export interface Turn {
  readonly game: GameState;
  readonly sheet: Sheet;
  /** The default is `base`. */
  readonly variant?: Variant | undefined;
}

/** The points that a claim of this plan takes now. */
export function scoreDue(plan: Plan): Natural {
  return plan.won ? plan.laterScore : plan.firstScore;
}

export function freezeGame(game: GameState): GameState {
  for (const plan of game.plans) {
    if (plan.goal.kind === 'estates') Object.freeze(plan.goal.sizes);
    Object.freeze(plan.goal);
    Object.freeze(plan);
  }
  for (const choice of game.choices) Object.freeze(choice);
  Object.freeze(game.plans);
  Object.freeze(game.choices);
  return Object.freeze(game);
}
