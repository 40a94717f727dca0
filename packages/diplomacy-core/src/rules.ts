import type { Army, Order } from './order.js';
import type { Battle, Fate, Placement, Round, Side, Support } from './round.js';

/** The steps of a round, in the order they are taken. */
export interface Steps {
  /** An army that moves ends in its target; any other ends where it started. */
  place(orders: readonly Order[]): Placement[];
  /** A support is cut by every other army that ends in the supporter's city. */
  cutSupports(orders: readonly Order[], placements: readonly Placement[]): Support[];
  /** An army's strength is the number of its supports that are not cut. */
  muster(placement: Placement, supports: readonly Support[]): Side;
  /** An army wins if it is stronger than every other. */
  pickWinner(sides: readonly Side[]): Army | undefined;
  /** An army lives unless it is in a battle that it does not win. */
  settle(placements: readonly Placement[], battles: readonly Battle[]): Fate[];
}

/** The rules of the game. */
export const RULES: Steps = {
  place: (orders) =>
    orders.map((order) => ({
      army: order.army,
      city: order.kind === 'move' ? order.to : order.city,
    })),

  cutSupports: (orders, placements) =>
    orders
      .filter((order) => order.kind === 'support')
      .map(({ army, city, supports }) => ({
        from: army,
        to: supports,
        cutBy: placements
          .filter((other) => other.city === city && other.army !== army)
          .map((attacker) => attacker.army),
      })),

  muster({ army }, all) {
    const supports = all.filter((support) => support.to === army);
    const strength = supports.filter((support) => support.cutBy.length === 0).length;
    return { army, supports, strength };
  },

  pickWinner: (sides) =>
    sides.find((side) => sides.every((other) => other === side || side.strength > other.strength))
      ?.army,

  settle: (placements, battles) =>
    placements
      .map(({ army, city }) => ({
        army,
        city,
        alive: battles.every((battle) => battle.city !== city || battle.winner === army),
      }))
      .sort(byArmy),
};

/** Sorts by letter. */
export function byArmy(a: { readonly army: Army }, b: { readonly army: Army }): number {
  return a.army.charCodeAt(0) - b.army.charCodeAt(0);
}

/** Takes the steps in turn, with no check before or after. */
export function takeSteps(orders: readonly Order[], steps: Steps): Round {
  const placements = steps.place(orders);
  const supports = steps.cutSupports(orders, placements);
  const battles = [...new Set(placements.map((placement) => placement.city))]
    .map((city) => ({ city, present: placements.filter((placement) => placement.city === city) }))
    .filter(({ present }) => present.length > 1)
    .map(({ city, present }) => {
      const sides = present.map((placement) => steps.muster(placement, supports));
      return { city, sides, winner: steps.pickWinner(sides) };
    });
  return { fates: steps.settle(placements, battles), battles, supports };
}
