import { scoreDue, type NamedGoal, type Plan, type Turn } from '../model/game-state.js';
import type { Claim } from '../model/move.js';
import type { Address, Natural, Sheet } from '../model/sheet.js';
import { placeOf, type Report } from '../problem.js';
import { covers, estatesOf, housesOf, type Estate } from '../rules/estates.js';
import { housesSpentOn, shortfall } from '../rules/goals.js';
import { nameAddress, nameGoal, nameNumber } from '../words.js';

const isSame = (a: Address, b: Address): boolean => a.street === b.street && a.site === b.site;

/** What keeps a named goal from being claimed out of these houses, or undefined if nothing does. */
export function obstacle(
  goal: NamedGoal,
  sheet: Sheet,
  houses: readonly Address[],
): string | undefined {
  const lacking = housesSpentOn(goal).find((at) => !houses.some((house) => isSame(house, at)));
  return lacking ? `a newly used house on ${nameAddress(lacking)}` : shortfall(goal, sheet);
}

/** The houses that are left when `taken` are spent. */
export function without(houses: readonly Address[], taken: readonly Address[]): Address[] {
  return houses.filter((house) => !taken.some((at) => isSame(house, at)));
}

/** The estates that consist wholly of these houses. */
export function estatesAmong(sheet: Sheet, houses: readonly Address[]): Estate[] {
  return estatesOf(sheet).filter(
    (estate) => houses.filter((house) => covers(estate, house)).length === estate.size,
  );
}

/** The rules of city plans. `spent` holds the newly used houses. It gives the claims made. */
export function checkClaims(
  { game, sheet }: Turn,
  after: Sheet,
  spent: readonly Address[],
  report: Report,
): Claim[] {
  const claims: { plan: number; houses: Address[] }[] = [];
  for (let plan = 0; plan < game.plans.length; plan++) {
    const points = after.planScores[plan] ?? null;
    if (isSameScore(points, sheet.planScores[plan])) continue;
    scoreIsDue(game.plans[plan] as Plan, points, `/city-plan-score/${plan}`, report);
    if (points !== null) claims.push({ plan, houses: [] });
  }
  if (claims.length === 0 && spent.length === 0) return claims;

  let left = spent;
  for (const claim of claims) {
    const plan = game.plans[claim.plan] as Plan;
    const pointer = `/city-plan-score/${claim.plan}`;
    if (plan.goal.kind === 'estates') continue;
    const needed = obstacle(plan.goal, after, left);
    if (needed !== undefined) {
      const message = `${nameGoal(plan.goal)} needs ${needed}`;
      report({ code: 'criterion-unmet', pointer, message });
    }
    claim.houses = housesSpentOn(plan.goal);
    left = without(left, claim.houses);
  }

  const estates = estatesAmong(after, left);
  const [stray] = without(left, estates.flatMap(housesOf));
  if (stray) {
    const message = 'a plan uses whole estates, from fence to fence, but this house is not in one';
    report({ code: 'partial-estate', ...placeOf(stray, 'used'), message });
  }
  for (const claim of claims) {
    const { goal } = game.plans[claim.plan] as Plan;
    const lacking = goal.kind === 'estates' ? take(goal.sizes, estates, claim.houses) : undefined;
    if (lacking === undefined) continue;
    const message = `this plan needs ${nameGoal(goal)}, and lacks a newly used one of ${nameNumber(lacking)}`;
    report({ code: 'missing-estate', pointer: `/city-plan-score/${claim.plan}`, message });
  }
  for (const { street, start, size } of estates) {
    const message = `this estate of ${size} is newly used, but no plan claimed this turn needs it`;
    report({ code: 'spare-estate', ...placeOf({ street, site: start }, 'used'), message });
  }
  return claims;
}

/** Whether two slots agree. A caller may write a small score as a bigint. */
export function isSameScore(a: Natural | null | undefined, b: Natural | null | undefined): boolean {
  return a === b || (typeof a !== typeof b && String(a) === String(b));
}

function scoreIsDue(plan: Plan, points: Natural | null, pointer: string, report: Report): void {
  if (isSameScore(points, scoreDue(plan))) return;
  const due = `${nameNumber(scoreDue(plan))} (${plan.won ? 'score2, as it is won' : 'score1'})`;
  const message =
    points === null
      ? "a plan's score is never erased"
      : `this plan now gives ${due}, not ${nameNumber(points)}`;
  report({ code: 'wrong-plan-score', pointer, message });
}

/** Moves one estate of each size out of `estates` into `houses`. It gives the first size lacking. */
function take(
  sizes: readonly Natural[],
  estates: Estate[],
  houses: Address[],
): Natural | undefined {
  let lacking: Natural | undefined;
  for (const size of sizes) {
    const index = estates.findIndex((estate) => estate.size === Number(size));
    if (index < 0) lacking ??= size;
    else houses.push(...estates.splice(index, 1).flatMap(housesOf));
  }
  return lacking;
}
