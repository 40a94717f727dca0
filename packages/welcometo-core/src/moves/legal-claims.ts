import { scoreDue, type GameState, type Plan } from '../model/game-state.js';
import type { Claim } from '../model/move.js';
import { addressesWhere, isHouse, type Sheet } from '../model/sheet.js';
import { housesOf, type Estate } from '../rules/estates.js';
import { housesSpentOn } from '../rules/goals.js';
import { estatesAmong, isSameScore, obstacle, without } from './claiming.js';

/** The sets of plans that a turn might claim together. */
export const PLAN_SETS: readonly (readonly number[])[] = [
  [0],
  [1],
  [2],
  [0, 1],
  [0, 2],
  [1, 2],
  [0, 1, 2],
];

/** Every way to claim one plan or more on a sheet, each marking it differently. */
export function* legalClaims(game: GameState, sheet: Sheet): Generator<Claim[]> {
  const isPossible = [false, false, false];
  for (const plans of PLAN_SETS) {
    if (plans.length > 1 && !plans.every((plan) => isPossible[plan])) continue;
    for (const claims of waysToClaim(plans, game, sheet)) {
      for (const plan of plans) isPossible[plan] = true;
      yield claims;
    }
  }
}

/** Every way to claim exactly these plans. */
export function* waysToClaim(
  plans: readonly number[],
  game: GameState,
  sheet: Sheet,
): Generator<Claim[]> {
  let free = addressesWhere(sheet, (site) => isHouse(site) && !site.used);
  const named: Claim[] = [];
  const wanted: { plan: number; size: number }[] = [];
  for (const plan of plans) {
    const card = game.plans[plan] as Plan;
    const { goal } = card;
    // A claim shows only as a change of its slot.
    if (isSameScore(sheet.planScores[plan], scoreDue(card))) return;
    if (goal.kind === 'estates') {
      if (goal.sizes.length > free.length) return;
      wanted.push(...goal.sizes.map((size) => ({ plan, size: Number(size) })));
    } else {
      if (obstacle(goal, sheet, free) !== undefined) return;
      named.push({ plan, houses: housesSpentOn(goal) });
      free = without(free, housesSpentOn(goal));
    }
  }
  wanted.sort((a, b) => a.size - b.size);
  const sizes = wanted.map(({ size }) => size);
  for (const estates of selections(sizes, estatesAmong(sheet, free))) {
    yield plans.map(
      (plan) =>
        named.find((claim) => claim.plan === plan) ?? {
          plan,
          houses: estates.filter((_, index) => wanted[index]?.plan === plan).flatMap(housesOf),
        },
    );
  }
}

/** Every set of estates with these sizes, which are sorted. */
function* selections(sizes: readonly number[], estates: readonly Estate[]): Generator<Estate[]> {
  const ofSize = (size: number): number => estates.filter((e) => e.size === size).length;
  // Without this, a plan that lacks its last estate would try every set of its other ones.
  if (sizes.some((size, index) => index - sizes.indexOf(size) >= ofSize(size))) return;
  const [size, ...rest] = sizes;
  if (size === undefined) yield [];
  for (const [index, estate] of estates.entries()) {
    if (estate.size !== size) continue;
    const others = estates.filter((other, at) => other.size !== size || at > index);
    for (const more of selections(rest, others)) yield [estate, ...more];
  }
}
