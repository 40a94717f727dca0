import type { NamedGoal } from '../model/game-state.js';
import {
  countSites,
  layoutOf,
  STREETS,
  type Address,
  type Sheet,
  type Street,
} from '../model/sheet.js';
import { housesOf } from './estates.js';

/** The houses that a named goal spends. Each must be built, and not spent before. */
export function housesSpentOn(goal: NamedGoal): Address[] {
  if (goal.kind === 'all houses') {
    return housesOf({ street: goal.street, start: 0, size: layoutOf(goal.street).sites });
  }
  if (goal.kind !== 'end houses') return [];
  return STREETS.flatMap(({ sites }, street) => [0, sites - 1].map((site) => ({ street, site })));
}

/** What a sheet lacks for a named goal, its houses aside, or undefined if it lacks nothing. */
export function shortfall(goal: NamedGoal, { streets, temps }: Sheet): string | undefined {
  const needs = (isMet: boolean, what: string): string | undefined => (isMet ? undefined : what);
  switch (goal.kind) {
    case 'all houses':
    case 'end houses':
      return undefined;
    case '7 temps':
      return needs(temps >= 7, 'seven temps');
    case '5 bis':
      return needs(streets.some(hasFiveBis), 'five bis houses in one street');
    case 'two streets all parks':
      return needs(streets.filter(hasAllParks).length >= 2, 'every park of two streets');
    case 'two streets all pools':
      return needs(streets.filter(hasAllPools).length >= 2, 'every pool of two streets');
    case 'all pools all parks':
      return needs(
        streets.some((street, index) => index === goal.street && isLandscaped(street, index)),
        `every pool and park of street ${goal.street}`,
      );
    case 'all pools all parks one roundabout':
      return needs(
        streets.some((street, index) => isLandscaped(street, index) && hasRoundabout(street)),
        'one street with every pool, every park and a roundabout',
      );
  }
}

const hasFiveBis = (street: Street): boolean => countSites(street, 'bis') >= 5;
const hasRoundabout = (street: Street): boolean => countSites(street, 'roundabout') > 0;
const hasAllParks = ({ parks }: Street, index: number): boolean =>
  parks === layoutOf(index).mostParks;
const hasAllPools = ({ pools }: Street, index: number): boolean =>
  pools.length === layoutOf(index).poolSites.length;
const isLandscaped = (street: Street, index: number): boolean =>
  hasAllParks(street, index) && hasAllPools(street, index);
