import { scoreDue, type NamedGoal, type Plan } from '../../model/game-state.js';
import { countSites, layoutOf, type Natural, type Sheet } from '../../model/sheet.js';
import { housesSpentOn } from '../../rules/goals.js';
import type { Horizon, Outlook } from './outlook.js';

/** A street, as the plans share it out. Sets of sites and of fences are bit masks. */
interface Plot {
  readonly outlook: Outlook;
  /** `costs[i]` is the cost of filling every site left of `i`. */
  readonly costs: readonly number[];
  taken: number;
  fences: number;
}

// The cost of a thing is minus the logarithm of the chance of getting it in time.

export function fillingCosts({ odds, blanks }: Outlook, horizon: Horizon): number[] {
  const { planRisk, planHouse } = horizon.weights;
  const costs = [0];
  for (let site = 0, sum = 0; site < odds.length; site++) {
    if ((blanks >> site) & 1) {
      sum += costOf(planHouse, horizon) - planRisk * Math.log(odds[site] as number);
    }
    costs.push(sum);
  }
  return costs;
}

function costOf(work: number, { weights, turns }: Horizon): number {
  return work / (turns + weights.planSlack);
}

/** The points likely from the plans that are not yet claimed. The richest picks its houses first. */
export function likelyPlanPoints(
  open: readonly Plan[],
  sheet: Sheet,
  streets: readonly { readonly outlook: Outlook; readonly costs: readonly number[] }[],
  horizon: Horizon,
): number {
  const plots = streets.map(({ outlook, costs }) => {
    return { outlook, costs, taken: outlook.spent, fences: outlook.fences };
  });
  let points = 0;
  for (const plan of open) {
    const { goal } = plan;
    const cost =
      goal.kind === 'estates'
        ? reserveEstates(goal.sizes, plots, costOf(horizon.weights.planFence, horizon))
        : reserveHouses(goal, plots) + costOf(workFor(goal, sheet, horizon), horizon);
    points += Math.exp(-cost) * pointsOf(plan);
  }
  return points;
}

/** Capped, so that an invented score cannot drown all else in rounding. */
export function pointsOf(plan: Plan): number {
  return Math.min(Number(scoreDue(plan)), 1000);
}

function reserveEstates(sizes: readonly Natural[], plots: Plot[], fenceCost: number): number {
  let cost = 0;
  for (let index = sizes.length - 1; index >= 0 && cost < Infinity; index--) {
    cost += reserveEstate(Number(sizes[index]), plots, fenceCost);
  }
  return cost;
}

/** Sets aside the stretch that is nearest to being an estate of this size, and gives its cost. */
function reserveEstate(size: number, plots: Plot[], fenceCost: number): number {
  let least = Infinity;
  let chosen: Plot | undefined;
  let chosenStart = 0;
  const sites = (1 << size) - 1;
  const ends = 1 | (1 << size);
  for (const plot of plots) {
    const { costs, taken, fences, outlook } = plot;
    for (let start = 0; start + size < costs.length; start++) {
      if ((taken >> start) & sites || (fences >> start) & sites & ~1) continue;
      if ((outlook.joined >> start) & ends) continue;
      const lacking = 2 - ((fences >> start) & 1) - ((fences >> (start + size)) & 1);
      const cost = (costs[start + size] as number) - (costs[start] as number) + lacking * fenceCost;
      if (cost >= least) continue;
      least = cost;
      chosen = plot;
      chosenStart = start;
    }
  }
  if (chosen) {
    chosen.taken |= sites << chosenStart;
    chosen.fences |= ends << chosenStart;
  }
  return least;
}

function reserveHouses(goal: NamedGoal, plots: Plot[]): number {
  const houses = housesSpentOn(goal).map(({ street, site }) => ({
    plot: plots[street] as Plot,
    site,
  }));
  if (houses.some(({ plot, site }) => (plot.taken >> site) & 1)) return Infinity;
  return houses.reduce((cost, { plot, site }) => {
    plot.taken |= 1 << site;
    return cost + (plot.costs[site + 1] as number) - (plot.costs[site] as number);
  }, 0);
}

/** The work that a named goal needs, apart from its houses. */
function workFor(goal: NamedGoal, { streets, temps }: Sheet, { weights }: Horizon): number {
  const { planPark, planRareCard, planFence } = weights;
  const parks = streets.map((street, at) => (layoutOf(at).mostParks - street.parks) * planPark);
  const pools = streets.map(({ sites, pools: built }, at) => {
    const lacking = layoutOf(at).poolSites.filter((site) => !built.includes(site));
    const isLost = lacking.some((site) => sites[site]?.kind !== 'blank');
    return isLost ? Infinity : lacking.length * planRareCard;
  });
  const both = (at: number): number => (parks[at] as number) + (pools[at] as number);
  const easiestTwo = ([a = 0, b = 0, c = 0]: number[]): number => Math.min(a + b, a + c, b + c);
  switch (goal.kind) {
    case 'all houses':
    case 'end houses':
      return 0;
    case '7 temps':
      return Math.max(0, 7 - temps) * planRareCard;
    case '5 bis':
      return Math.max(0, 5 - Math.max(...streets.map((s) => countSites(s, 'bis')))) * planRareCard;
    case 'two streets all parks':
      return easiestTwo(parks);
    case 'two streets all pools':
      return easiestTwo(pools);
    case 'all pools all parks':
      return both(goal.street);
    case 'all pools all parks one roundabout':
      return Math.min(
        ...streets.map(
          (street, at) => both(at) + (countSites(street, 'roundabout') ? 0 : planFence),
        ),
      );
  }
}
