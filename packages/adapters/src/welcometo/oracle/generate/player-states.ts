import {
  formatPlayerState,
  isHouse,
  LIMITS,
  readPlayerState,
  STREETS,
  type Address,
  type House,
  type StreetLayout,
} from '@proj/welcometo-core';
import { siteAt } from '@proj/welcometo-core/steps';
import { beside, bis, markUsed, plain, put, sitesOf, streetOf, type DraftSheet } from '../draft.js';
import { partsOf, withPart } from '../json-tree.js';
import type { Dice } from './dice.js';
import { randomSheet } from './sheets.js';
import { hugeNatural, type Fault, type StateKind } from './states.js';

const layoutOf = ({ street }: Pick<Address, 'street'>): StreetLayout =>
  STREETS[street] as StreetLayout;
const anyStreet = (dice: Dice): Pick<Address, 'street'> => ({ street: dice.between(0, 2) });
const numberAt = (sheet: DraftSheet, at: Address): number => (siteAt(sheet, at) as House).number;

/** Gives a plain house the number of the one before it, or a little less. */
function disorder(drop: number): Fault<DraftSheet>[1] {
  return (sheet, dice) => {
    const houses = sitesOf(sheet, 'plain');
    const at = dice.pick(houses.slice(1));
    const left = houses[houses.indexOf(at) - 1] as Address;
    put(sheet, at, plain(Math.max(0, numberAt(sheet, left) - drop)));
  };
}

/** The gap on one side of a site, which must be inside the street. */
function gapBeside(at: Address, dice: Dice): number {
  return dice.pick([at.site, at.site + 1].filter((gap) => gap > 0 && gap < layoutOf(at).sites));
}

const FAULTS: readonly Fault<DraftSheet>[] = [
  ['agent-count', ({ agents }, dice) => void (dice.chance(0.5) ? agents.pop() : agents.push(0))],
  [
    'agent-limit',
    ({ agents }, dice) => {
      const index = dice.between(0, agents.length - 1);
      agents[index] = (LIMITS.agents[index] as number) + 1;
    },
  ],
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
  ['house-order', disorder(0)],
  ['house-order', disorder(1)],
  [
    'lone-bis',
    (sheet, dice) => {
      const { number } = siteAt(sheet, dice.pick(sitesOf(sheet, 'plain'))) as House;
      put(sheet, dice.pick(sitesOf(sheet, 'blank')), bis(number));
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
  [
    'fenced-bis',
    (sheet, dice) => {
      const at = dice.pick(sitesOf(sheet, 'bis'));
      streetOf(sheet, at).fences[gapBeside(at, dice)] = true;
    },
  ],
  ...(['blank', 'bis'] as const).map((kind): Fault<DraftSheet> => [
    'pool-without-house',
    (sheet, dice) => {
      const at = dice.pick(
        sitesOf(sheet, kind).filter((a) => layoutOf(a).poolSites.includes(a.site)),
      );
      streetOf(sheet, at).pools.push(at.site);
    },
  ]),
  [
    'park-limit',
    (sheet, dice) => {
      const where = anyStreet(dice);
      streetOf(sheet, where).parks = layoutOf(where).mostParks + 1;
    },
  ],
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

const ADVANCED_FAULTS: readonly Fault<DraftSheet>[] = [
  [
    'unfenced-roundabout',
    (sheet, dice) => {
      const at = dice.pick(sitesOf(sheet, 'roundabout'));
      streetOf(sheet, at).fences[gapBeside(at, dice)] = false;
    },
  ],
  [
    'roundabout-limit',
    (sheet, dice) => {
      const at = dice.pick(sitesOf(sheet, 'blank'));
      put(sheet, at, { kind: 'roundabout' });
      streetOf(sheet, at).fences.fill(true, at.site, at.site + 2);
    },
  ],
];

export const PLAYER_STATES: StateKind<DraftSheet> = {
  valid: randomSheet,
  oddities: [
    (sheet) => void (sheet.refusals = LIMITS.refusals),
    (sheet, dice) => void (sheet.planScores[dice.between(0, 2)] = dice.pick([0, 1, 99])),
    (sheet, dice) => void (sheet.planScores[dice.between(0, 2)] = hugeNatural(dice)),
    (sheet, dice) => markUsed(sheet, [dice.pick(sitesOf(sheet, 'plain', 'bis'))]),
  ],
  faults: (variant) => (variant === 'base' ? FAULTS : [...FAULTS, ...ADVANCED_FAULTS]),
  jsonFaults: [
    [
      'used-without-house',
      (json, dice) => {
        const isEmpty = (part: unknown): boolean => part === 'blank' || part === 'roundabout';
        const empty = partsOf(json).filter(({ part, path }) => path.length > 2 && isEmpty(part));
        const kind = dice.pick([...new Set(empty.map(({ part }) => part))]);
        const { path } = dice.pick(empty.filter(({ part }) => part === kind));
        // A site's flag is the item after its house.
        return withPart(json, path.with(-1, String(Number(path.at(-1)) + 1)), true);
      },
    ],
  ],
  format: formatPlayerState,
  read: readPlayerState,
};
