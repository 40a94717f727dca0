import type { Address } from './sheet.js';

/** One use of a card's effect. A park, a pool and a temp go with the turn's house. */
export type EffectUse =
  | { readonly effect: 'surveyor'; readonly leftOf: Address }
  | { readonly effect: 'agent'; readonly size: number }
  | { readonly effect: 'bis'; readonly at: Address; readonly number: number }
  | { readonly effect: 'landscaper' | 'pool' | 'temp' };

/** Building a house. */
export interface Build {
  readonly kind: 'build';
  /** The index of the choice in `GameState.choices`. */
  readonly choice: number;
  /** The choice's number, or one that a temp makes of it. */
  readonly number: number;
  readonly at: Address;
  /** Absent if the effect is declined. */
  readonly use?: EffectUse | undefined;
}

/** Taking a refusal, because no number fits. */
export interface Refusal {
  readonly kind: 'refusal';
}

/** Finishing a city plan. */
export interface Claim {
  /** Its index in `GameState.plans`. */
  readonly plan: number;
  /** The houses spent on it. */
  readonly houses: readonly Address[];
}

/** All that a player does in one turn. */
export type Move = (Build | Refusal) & {
  /** In the advanced variant, a roundabout that is built first. */
  readonly roundabout?: Address | undefined;
  readonly claims?: readonly Claim[] | undefined;
};
