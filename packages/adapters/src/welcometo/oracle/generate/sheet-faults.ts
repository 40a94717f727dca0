import {
  isHouse,
  LIMITS,
  STREETS,
  type Address,
  type House,
  type StreetLayout,
} from '@proj/welcometo-core';
import { siteAt } from '@proj/welcometo-core/steps';
import type { Dice } from '../../../dice.js';
import { beside, bis, plain, put, sitesOf, streetOf, type DraftSheet } from '../draft.js';
import type { Fault } from './states.js';

const layoutOf = ({ street }: Pick<Address, 'street'>): StreetLayout =>
  STREETS[street] as StreetLayout;
const anyStreet = (dice: Dice): Pick<Address, 'street'> => ({ street: dice.between(0, 2) });
const numberAt = (sheet: DraftSheet, at: Address): number => (siteAt(sheet, at) as House).number;

/** Gives a plain house the number of the one before it, or less, with or without a site between. */
function disorder(drop: number, areNeighbours: boolean): Fault<DraftSheet>[1] {
  return (sheet, dice) => {
    const houses = sitesOf(sheet, 'plain');
    const isFit = (at: Address, index: number): boolean =>
      index > 0 && (houses[index - 1]?.site === at.site - 1) === areNeighbours;
    const at = dice.pick(houses.filter(isFit));
    const left = houses[houses.indexOf(at) - 1] as Address;
    put(sheet, at, plain(Math.max(0, numberAt(sheet, left) - drop)));
  };
}

export const SHEET_FAULTS: readonly Fault<DraftSheet>[] = [
  ['agent-count', ({ agents }, dice) => void (dice.chance(0.5) ? agents.pop() : agents.push(0))],
  ...LIMITS.agents.map((most, index): Fault<DraftSheet> => [
    'agent-limit',
    ({ agents }) => void (agents[index] = most + 1),
  ]),
  ['refusal-limit', (sheet) => void (sheet.refusals = LIMITS.refusals + 1)],
  ['temp-limit', (sheet) => void (sheet.temps = LIMITS.temps + 1)],
  [
    'street-length',
    (sheet, dice) => {
      const { sites, fences } = streetOf(sheet, anyStreet(dice));
      const change = dice.pick([-1, 1]);
      sites.splice(-1, 1, ...(change > 0 ? [...sites.slice(-1), { kind: 'blank' } as const] : []));
      fences.splice(-2, 1, ...(change > 0 ? [...fences.slice(-2, -1), false] : []));
    },
  ],
  [
    'house-number',
    (sheet, dice) =>
      put(sheet, dice.pick(sitesOf(sheet, 'plain', 'blank')), plain(LIMITS.houseNumber + 1)),
  ],
  ['house-order', disorder(0, true)],
  ['house-order', disorder(0, false)],
  ['house-order', disorder(1, true)],
  ['house-order', disorder(1, false)],
  [
    'lone-bis',
    (sheet, dice) => {
      const { number } = siteAt(sheet, dice.pick(sitesOf(sheet, 'plain'))) as House;
      put(sheet, dice.pick(sitesOf(sheet, 'blank')), bis(number));
    },
  ],
  [
    'lone-bis', // a blank between it and its house
    (sheet, dice) => {
      const [house, step] = [dice.pick(sitesOf(sheet, 'plain')), dice.pick([-1, 1])];
      const isBlank = (at: Address): boolean => siteAt(sheet, at)?.kind === 'blank';
      const gap = dice.pick([beside(house, step)].filter(isBlank));
      put(sheet, dice.pick([beside(gap, step)].filter(isBlank)), bis(numberAt(sheet, house)));
    },
  ],
  [
    'lone-bis', // a run of bis houses that vouch for each other
    (sheet, dice) => {
      const at = dice.pick(sitesOf(sheet, 'bis'));
      const twins = [-1, 1]
        .map((step) => beside(at, step))
        .filter((other) => {
          const house = siteAt(sheet, other);
          return isHouse(house) && house.number === numberAt(sheet, at);
        });
      put(sheet, dice.pick(twins), bis(numberAt(sheet, at)));
    },
  ],
  ...(['plain', 'bis'] as const).map((kind): Fault<DraftSheet> => [
    'fenced-bis',
    (sheet, dice) => {
      const [at, step] = [dice.pick(sitesOf(sheet, 'bis')), dice.pick([-1, 1])];
      const twin = dice.pick(
        [beside(at, step)].filter((other) => siteAt(sheet, other)?.kind === kind),
      );
      streetOf(sheet, at).fences[Math.max(at.site, twin.site)] = true;
    },
  ]),
  ...(['blank', 'bis'] as const).map((kind): Fault<DraftSheet> => [
    'pool-without-house',
    (sheet, dice) => {
      const at = dice.pick(
        sitesOf(sheet, kind).filter((a) => layoutOf(a).poolSites.includes(a.site)),
      );
      streetOf(sheet, at).pools.push(at.site);
    },
  ]),
  ...STREETS.map(({ mostParks }, street): Fault<DraftSheet> => [
    'park-limit',
    (sheet) => void (streetOf(sheet, { street }).parks = mostParks + 1),
  ]),
  [
    'parks-without-houses',
    (sheet, dice) => {
      // A street with a bis is the more telling: its houses are enough, but not its plain ones.
      const where = dice.chance(0.7) ? dice.pick(sitesOf(sheet, 'bis')) : anyStreet(dice);
      const street = streetOf(sheet, where);
      street.parks = street.sites.filter(({ kind }) => kind === 'plain').length + 1;
    },
  ],
];

export const ROUNDABOUT_FAULTS: readonly Fault<DraftSheet>[] = [
  ...[0, 1].map((side): Fault<DraftSheet> => [
    'unfenced-roundabout',
    (sheet, dice) => {
      const at = dice.pick(sitesOf(sheet, 'roundabout'));
      streetOf(sheet, at).fences[at.site + side] = false;
    },
  ]),
  ['roundabout-limit', (sheet, dice) => addRoundabout(sheet, dice.pick(sitesOf(sheet, 'blank')))],
];

export function addRoundabout(sheet: DraftSheet, at: Address): void {
  put(sheet, at, { kind: 'roundabout' });
  streetOf(sheet, at).fences.fill(true, at.site, at.site + 2);
}
