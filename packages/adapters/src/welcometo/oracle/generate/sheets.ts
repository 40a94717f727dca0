import {
  estatesOf,
  isHouse,
  LIMITS,
  STREETS,
  type Site,
  type StreetLayout,
  type Variant,
} from '@proj/welcometo-core';
import { housesOf } from '@proj/welcometo-core/steps';
import { range, type Dice } from '../../../dice.js';
import { bis, markUsed, plain, sitesOf, type DraftSheet, type DraftStreet } from '../draft.js';

/** The chance of each thing, wherever it could be. */
export interface Look {
  readonly house: number;
  readonly bis: number;
  readonly fence: number;
  readonly used: number;
  /** A pool, and a street's having every park that it can. */
  readonly garden: number;
  readonly roundabout: number;
}

/** The sheet has boxes for nine, and the course's own program fails beyond them. */
export const MOST_BIS = 9;

/** A valid sheet, which has not ended its game by refusals or by plans. */
export function randomSheet(dice: Dice, variant: Variant, wanted: Partial<Look> = {}): DraftSheet {
  const look: Look = {
    house: dice.pick([0.2, 0.5, 0.75, 0.9]),
    bis: dice.pick([0, 0.1, 0.3]),
    fence: dice.pick([0.1, 0.25, 0.5]),
    used: dice.pick([0, 0.3]),
    garden: dice.pick([0.1, 0.5, 0.9]),
    roundabout: 0.4,
    ...wanted,
  };
  const sheet = dice.until(
    () => withStreets(dice, look, variant),
    (drawn) => sitesOf(drawn, 'bis').length <= MOST_BIS,
  );
  const spent = estatesOf(sheet).filter(({ size }) => size <= 6 && dice.chance(look.used));
  markUsed(sheet, spent.flatMap(housesOf));
  for (const slot of dice.some([0, 1, 2], Math.min(spent.length, dice.between(1, 2)))) {
    sheet.planScores[slot] = dice.between(3, 13);
  }
  return sheet;
}

function withStreets(dice: Dice, look: Look, variant: Variant): DraftSheet {
  const roundabouts = range(1, variant === 'advanced' ? LIMITS.roundabouts : 0)
    .filter(() => dice.chance(look.roundabout))
    .map(() => dice.between(0, STREETS.length - 1));
  return {
    streets: STREETS.map((layout, index) =>
      randomStreet(dice, look, layout, roundabouts.filter((street) => street === index).length),
    ),
    agents: LIMITS.agents.map((most) => dice.edgy(0, most)),
    planScores: [null, null, null],
    temps: dice.edgy(0, LIMITS.temps),
    refusals: dice.between(0, LIMITS.refusals - 1),
  };
}

function randomStreet(
  dice: Dice,
  look: Look,
  layout: StreetLayout,
  roundabouts: number,
): DraftStreet {
  const cuts = new Set(range(1, roundabouts).map(() => dice.between(0, layout.sites - 1)));
  const sites: Site[] = [];
  for (const end of [...[...cuts].sort((a, b) => a - b), layout.sites]) {
    sites.push(...risingHouses(dice, look, end - sites.length));
    if (end < layout.sites) sites.push({ kind: 'roundabout' });
  }
  const fences = range(0, layout.sites).map((gap) => {
    const [left, right] = [sites[gap - 1], sites[gap]];
    if (!left || !right || left.kind === 'roundabout' || right.kind === 'roundabout') return true;
    const areTwins = isHouse(left) && isHouse(right) && left.number === right.number;
    return !areTwins && dice.chance(look.fence);
  });
  const mostParks = Math.min(layout.mostParks, sites.filter(({ kind }) => kind === 'plain').length);
  return {
    sites,
    fences,
    parks: dice.chance(look.garden) ? mostParks : dice.between(0, mostParks),
    pools: layout.poolSites.filter((at) => sites[at]?.kind === 'plain' && dice.chance(look.garden)),
  };
}

/** Groups of one plain house and its bis houses, between blanks. */
function risingHouses(dice: Dice, look: Look, length: number): Site[] {
  const numbers = dice.some(range(0, LIMITS.houseNumber), length).sort((a, b) => a - b);
  const sites: Site[] = [];
  while (sites.length < length) {
    if (!dice.chance(look.house)) {
      sites.push({ kind: 'blank' });
      // Not every blank is left a number that could fill it.
      if (dice.chance(0.5)) numbers.shift();
      continue;
    }
    const number = numbers.shift() as number;
    const group = [plain(number)];
    while (sites.length + group.length < length && dice.chance(look.bis)) group.push(bis(number));
    sites.push(...dice.some(group));
    numbers.splice(0, group.length - 1);
  }
  return sites;
}
