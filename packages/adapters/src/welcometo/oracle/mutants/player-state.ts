import type { Mutant } from '@proj/adapter-api';
import {
  isHouse,
  readPlayerState,
  type Sheet,
  type Site,
  type Variant,
} from '@proj/welcometo-core';
import { addressesWhere, siteAt } from '@proj/welcometo-core/steps';
import { readable } from '../../inputs.js';
import { beside, isUsed, sitesOf } from '../draft.js';
import {
  common,
  lenient,
  strict,
  type Evidence,
  type Lenient,
  type Read,
  type Strict,
} from './states.js';

/** The site at fault, or one beside it. */
function siteOf({ problem, draft }: Evidence<Sheet>, step: number = 0): Site | undefined {
  return draft && problem.site && siteAt(draft, beside(problem.site, step));
}

function repeatsAnEarlierHouse(evidence: Evidence<Sheet>): boolean {
  const { draft, problem } = evidence;
  const earlier = draft?.streets[problem.site?.street ?? 0]?.sites.slice(0, problem.site?.site);
  return areTwins(
    earlier?.findLast(({ kind }) => kind === 'plain'),
    siteOf(evidence),
  );
}

function areTwins(a: Site | undefined, b: Site | undefined): boolean {
  return isHouse(a) && isHouse(b) && a.number === b.number;
}

const SHEET_LENIENT: readonly Lenient<Sheet>[] = [
  ['agent-count', 'does not count the entries of agents', 'agent-count'],
  ['agent-limit', 'allows too many agents on one estate size', 'agent-limit'],
  ['refusal-limit', 'allows more than three refusals', 'refusal-limit'],
  ['temp-limit', 'allows more than eleven temps', 'temp-limit'],
  ['street-length', 'does not count the sites of a street', 'street-length'],
  ['house-number', 'allows a house number above 17', 'house-number'],
  ['house-order', 'does not check that house numbers rise', 'house-order'],
  ['equal-houses', 'allows two plain houses of one number', 'house-order', repeatsAnEarlierHouse],
  ['lone-bis', 'allows a bis with no house to copy', 'lone-bis'],
  [
    'bis-vouches',
    'lets two bis houses copy each other',
    'lone-bis',
    (evidence) => areTwins(siteOf(evidence), siteOf(evidence, 1)),
  ],
  ['fenced-bis', 'allows a fence between a bis and its house', 'fenced-bis'],
  ['used-without-house', 'lets a site with no house be used for a plan', 'used-without-house'],
  ['pool-without-house', 'allows a pool with no house', 'pool-without-house'],
  [
    'pool-on-bis',
    'allows a pool on a bis',
    'pool-without-house',
    (evidence) => siteOf(evidence)?.kind === 'bis',
  ],
  ['park-limit', 'allows more parks than a street has', 'park-limit'],
  ['parks-without-houses', 'allows more parks than plain houses', 'parks-without-houses'],
];

const hasBis = (
  sheet: Sheet,
  isLeft: (left: Site | undefined, bis: Site | undefined) => boolean,
): boolean =>
  sitesOf(sheet, 'bis').some((at) => isLeft(siteAt(sheet, beside(at, -1)), siteAt(sheet, at)));

const SHEET_STRICT: readonly Strict<Sheet>[] = [
  [
    'card-numbers-only',
    'refuses the house numbers 0, 16 and 17',
    (sheet) =>
      addressesWhere(sheet, (site) => isHouse(site) && (site.number < 1 || site.number > 15))
        .length > 0,
  ],
  [
    'bis-on-right-only',
    'refuses a bis on the left of its house',
    (sheet) => hasBis(sheet, (left, bis) => !areTwins(left, bis)),
  ],
  [
    'no-bis-chain',
    'refuses a bis next to a bis',
    (sheet) => hasBis(sheet, (left) => left?.kind === 'bis'),
  ],
  ['two-refusals', 'refuses a third refusal', ({ refusals }) => refusals === 3],
  ['ten-temps', 'refuses an eleventh temp', ({ temps }) => temps === 11],
  [
    'plan-needs-houses',
    'refuses a plan score with no used house, or the reverse',
    (sheet) =>
      sheet.planScores.some((points) => points !== null) !==
      addressesWhere(sheet, isUsed).length > 0,
  ],
];

export function playerStateMutants(variant: Variant): Mutant[] {
  const read: Read<Sheet> = (input) => readable(readPlayerState(input, { variant }));
  const advanced = (): Mutant[] => [
    lenient(read, [
      'unfenced-roundabout',
      'allows a roundabout with no fence beside it',
      'unfenced-roundabout',
    ]),
    lenient(read, ['roundabout-limit', 'allows a third roundabout', 'roundabout-limit']),
    strict(read, [
      'order-across-roundabout',
      'wants house numbers to rise across a roundabout',
      ({ streets }) =>
        streets.some(({ sites }) => {
          const numbers = sites.flatMap((site) => (site.kind === 'plain' ? site.number : []));
          return numbers.some((number, at) => number <= (numbers[at - 1] ?? -1));
        }),
    ]),
  ];
  return [
    ...common(read),
    ...SHEET_LENIENT.map((mutant) => lenient(read, mutant)),
    ...SHEET_STRICT.map((mutant) => strict(read, mutant)),
    ...(variant === 'advanced' ? advanced() : []),
  ];
}
