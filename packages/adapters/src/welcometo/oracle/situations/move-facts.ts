import {
  STREETS,
  type Address,
  type Goal,
  type Problem,
  type Sheet,
  type Turn,
} from '@proj/welcometo-core';
import { addressesWhere, siteAt } from '@proj/welcometo-core/steps';
import { upTo } from '../../../phrases.js';
import { isUsed, sitesOf } from '../draft.js';
import { numbersFor } from '../generate/scenes.js';
import { nameOfGoal, roleOf } from './states.js';

/** The cards whose printed number fits somewhere, and the sites where one does. */
export function roomIn({ game, sheet }: Turn): { cards: number[]; sites: Address[] } {
  const numbers = game.choices.map(({ number }) => number);
  const room = sitesOf(sheet, 'blank').map((at) => ({ at, fitting: numbersFor(sheet, at) }));
  const fitsSomewhere = (number: number): boolean =>
    room.some(({ fitting }) => fitting.includes(number));
  return {
    cards: numbers.flatMap((number, card) => (fitsSomewhere(number) ? [card] : [])),
    sites: room
      .filter(({ fitting }) => numbers.some((number) => fitting.includes(number)))
      .map(({ at }) => at),
  };
}

/** What a sheet has of the things that a goal counts. */
export function progressOn(goal: Goal, sheet: Sheet): string {
  const streets = (isSo: (index: number) => boolean): number => [0, 1, 2].filter(isSo).length;
  const hasParks = (index: number): boolean =>
    sheet.streets[index]?.parks === STREETS[index]?.mostParks;
  const hasPools = (index: number): boolean => sheet.streets[index]?.pools.length === 3;
  const gardens = `all pools and parks in ${upTo(
    1,
    streets((index) => hasParks(index) && hasPools(index)),
  )} streets`;
  switch (goal.kind) {
    case '7 temps':
      return `${upTo(8, sheet.temps)} temps`;
    case '5 bis':
      return `${upTo(6, sitesOf(sheet, 'bis').length)} bis houses on the sheet`;
    case 'two streets all parks':
      return `all parks in ${streets(hasParks)} streets`;
    case 'two streets all pools':
      return `all pools in ${streets(hasPools)} streets`;
    case 'all pools all parks':
      return gardens;
    case 'all pools all parks one roundabout':
      return `${gardens} and ${upTo(1, sitesOf(sheet, 'roundabout').length)} roundabouts`;
    case 'estates':
      return `${upTo(3, goal.sizes.length)} estates of ${upTo(2, new Set(goal.sizes).size)} sizes`;
    default:
      return 'its houses';
  }
}

/** What sets one breach of a rule apart from others of the same rule. */
export function factsOfFault(turn: Turn, after: Sheet, { code, pointer, site }: Problem): string[] {
  const { game, sheet } = turn;
  const claimed = game.plans.filter((_, slot) => after.planScores[slot] !== sheet.planScores[slot]);
  const [house] = sitesOf(after, 'plain').filter((at) => siteAt(sheet, at)?.kind === 'blank');
  switch (code) {
    case 'site-changed':
      return [site ? `${siteAt(sheet, site)?.kind} becomes ${siteAt(after, site)?.kind}` : ''];
    case 'refusal-with-room': {
      const { cards, sites } = roomIn(turn);
      const streets = new Set(sites.map(({ street }) => street));
      return [`cards ${cards.join()} fit`, `in streets ${[...streets].join()}`];
    }
    case 'criterion-unmet':
      return claimed.map(({ goal }) => `${nameOfGoal(goal)}, with ${progressOn(goal, after)}`);
    case 'wrong-plan-score':
      return claimed.map((plan) =>
        after.planScores[game.plans.indexOf(plan)] === null
          ? 'erased'
          : `the plan is ${plan.won ? 'won' : 'open'}`,
      );
    case 'missing-estate':
    case 'partial-estate':
    case 'spare-estate': {
      const marked = addressesWhere(after, isUsed).length - addressesWhere(sheet, isUsed).length;
      const sizes = claimed.flatMap(({ goal }) => (goal.kind === 'estates' ? goal.sizes : []));
      const wanted = sizes.reduce<number>((sum, size) => sum + Number(size), 0);
      const amount =
        marked === 0 ? 'no' : marked < wanted ? 'too few' : marked > wanted ? 'too many' : 'enough';
      return [
        `${amount} houses are marked for ${claimed.length} claims, ${new Set(sizes).size < sizes.length ? 'with' : 'with no'} repeated size`,
      ];
    }
    case 'pool-elsewhere':
      return [
        pointer.startsWith(`/streets/${house?.street}/`)
          ? "in the house's street"
          : 'in another street',
      ];
    default:
      return [`${changesBetween(sheet, after)}, at ${roleOf(pointer)}`];
  }
}

/** How far each kind of counter has moved. */
function changesBetween(before: Sheet, after: Sheet): string {
  const countersOf = (sheet: Sheet): Record<string, readonly number[]> => ({
    agents: sheet.agents,
    temps: [sheet.temps],
    refusals: [sheet.refusals],
    parks: sheet.streets.map(({ parks }) => parks),
    pools: sheet.streets.map(({ pools }) => pools.length),
  });
  const old = countersOf(before);
  const changes = Object.entries(countersOf(after)).flatMap(([name, counts]) => {
    const steps = counts.map((count, index) => count - (old[name]?.[index] ?? 0));
    const odd = steps.filter((step) => step !== 0);
    return odd.some((step) => step !== 1) || odd.length > 1
      ? [`${name} change by ${odd.sort().join(' and ')}`]
      : [];
  });
  return changes.join(', ') || 'no counter jumps';
}
