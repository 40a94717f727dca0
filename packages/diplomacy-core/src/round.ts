import type { Army, City } from './order.js';

/** An army, and the city where it ends the round. */
export interface Placement {
  readonly army: Army;
  readonly city: City;
}

/** One Support order, and what became of it. */
export interface Support {
  readonly from: Army;
  readonly to: Army;
  /** The armies that attacked the supporter. The support counts only if there are none. */
  readonly cutBy: readonly Army[];
}

/** One army in a battle. */
export interface Side {
  readonly army: Army;
  /** Every support that was ordered for it, cut or not. */
  readonly supports: readonly Support[];
  /** How many of those were not cut. */
  readonly strength: number;
}

/** A city where two or more armies end. */
export interface Battle {
  readonly city: City;
  readonly sides: readonly Side[];
  /** The only survivor, or undefined after a tie at the top, when all die. */
  readonly winner: Army | undefined;
}

/** How the round ends for one army. `city` is where it stands, or where it fell. */
export interface Fate extends Placement {
  readonly alive: boolean;
}

/** The outcome of a round, and the reasons for it. */
export interface Round {
  /** One for each army, sorted by letter. */
  readonly fates: readonly Fate[];
  readonly battles: readonly Battle[];
  readonly supports: readonly Support[];
}
