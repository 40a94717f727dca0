import type { Mutant } from '@proj/adapter-api';
import {
  estatesOf,
  scoreSheet,
  type Estate,
  type Natural,
  type Score,
  type Sheet,
  type Variant,
} from '@proj/welcometo-core';
import { housesOf, POINTS, pointsAt, siteAt } from '@proj/welcometo-core/steps';
import { readScoring } from '../../inputs.js';
import { draftOf, isUsed, plain, put, sitesOf } from '../draft.js';

type Category = Exclude<keyof Score, 'exactTotal' | 'estatesBySize'>;
type Points = (sheet: Sheet, others: readonly Natural[], score: Score) => number;
/** A program that works one category out in its own way. */
type Row = readonly [id: string, description: string, category: Category, points: Points];

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);
const none: Points = () => 0;

function valueOf({ agents }: Sheet, estates: readonly Pick<Estate, 'size'>[]): number {
  return sum(estates.map(({ size }) => pointsAt(POINTS.estates[size - 1], agents[size - 1] ?? 0)));
}

/** The points of the estates that a test lets through. */
function estatesIf(isCounted: (estate: Estate, sheet: Sheet) => boolean): Points {
  return (sheet) =>
    valueOf(
      sheet,
      estatesOf(sheet).filter((estate) => isCounted(estate, sheet)),
    );
}

/** The points of the estates, if every site of one kind were a house. */
function estatesWith(kind: 'blank' | 'roundabout'): Points {
  return (sheet) => {
    const draft = draftOf(sheet);
    for (const at of sitesOf(sheet, kind)) put(draft, at, plain(0));
    return valueOf(sheet, estatesOf(draft));
  };
}

function tempsBehind(rank: (temps: number, others: readonly Natural[]) => number): Points {
  return ({ temps }, others) => (temps === 0 ? 0 : pointsAt(POINTS.temps, rank(temps, others)));
}

const ROWS: readonly Row[] = [
  ['no-plans', 'leaves out the city plans', 'plans', none],
  [
    'one-park-track',
    "scores every street's parks by the last street's track",
    'parks',
    ({ streets }) => sum(streets.map(({ parks }) => pointsAt(POINTS.parks[2], parks))),
  ],
  [
    'pools-by-street',
    'scores the pools street by street',
    'pools',
    ({ streets }) => sum(streets.map(({ pools }) => pointsAt(POINTS.pools, pools.length))),
  ],
  [
    'temps-for-none',
    'gives temp points to a player with no temps',
    'temps',
    (sheet, others, score) =>
      sheet.temps > 0
        ? score.temps
        : pointsAt(POINTS.temps, new Set(others.filter((other) => other > 0)).size),
  ],
  [
    'temp-tie-loses',
    'ranks a player below those with as many temps',
    'temps',
    tempsBehind((temps, others) => new Set(others.filter((other) => other >= temps)).size),
  ],
  [
    'temp-ties-use-ranks',
    'lets players who tie on temps use up several ranks',
    'temps',
    tempsBehind((temps, others) => others.filter((other) => other > temps).length),
  ],
  [
    'temps-first-only',
    'gives temp points for first place only',
    'temps',
    (_sheet, _others, { temps }) => (temps === POINTS.temps[0] ? temps : 0),
  ],
  [
    'no-agents',
    'ignores the agents',
    'estates',
    (sheet) => valueOf({ ...sheet, agents: [] }, estatesOf(sheet)),
  ],
  [
    'one-point-agents',
    'adds one point for each agent, whatever the size',
    'estates',
    (sheet) =>
      sum(
        estatesOf(sheet).map(({ size }) => (size > 6 ? 0 : size + (sheet.agents[size - 1] ?? 0))),
      ),
  ],
  [
    'large-estates',
    'scores an estate of more than six houses as one of six',
    'estates',
    (sheet) =>
      valueOf(
        sheet,
        estatesOf(sheet).map(({ size }) => ({ size: Math.min(size, 6) })),
      ),
  ],
  [
    'unfinished-estates',
    'scores an estate that still has a blank site',
    'estates',
    estatesWith('blank'),
  ],
  [
    'no-used-estates',
    'leaves out estates that a plan has used',
    'estates',
    estatesIf((estate, sheet) => !housesOf(estate).some((at) => isUsed(siteAt(sheet, at)))),
  ],
  [
    'no-bis-estates',
    'leaves out estates that hold a bis',
    'estates',
    estatesIf((estate, sheet) =>
      housesOf(estate).every((at) => siteAt(sheet, at)?.kind === 'plain'),
    ),
  ],
  [
    'open-street-end',
    'leaves out the estate at the right end of a street',
    'estates',
    estatesIf(
      ({ street, start, size }, { streets }) => start + size !== streets[street]?.sites.length,
    ),
  ],
  [
    'one-point-bis',
    'takes one point for each bis',
    'bis',
    (sheet) => -sitesOf(sheet, 'bis').length,
  ],
  [
    'first-refusal-costs',
    'takes points for the first refusal',
    'refusals',
    ({ refusals }) => (refusals === 0 ? 0 : pointsAt(POINTS.refusals, refusals + 1)),
  ],
  [
    'no-negative-total',
    'never gives a total below zero',
    'total',
    (_sheet, _others, { total }) => Math.max(0, total),
  ],
];

const ADVANCED_ROWS: readonly Row[] = [
  [
    'three-point-roundabouts',
    'takes three points for each roundabout',
    'roundabouts',
    (sheet) => -3 * sitesOf(sheet, 'roundabout').length,
  ],
  [
    'roundabout-estate',
    'scores a roundabout as an estate of one',
    'estates',
    estatesWith('roundabout'),
  ],
];

export function scoreMutants(variant: Variant): Mutant[] {
  const rows = variant === 'base' ? ROWS : [...ROWS, ...ADVANCED_ROWS];
  return rows.map(([id, description, category, points]) => ({
    id,
    description,
    solve(input) {
      const [sheet, others] = readScoring(input, variant);
      const score = scoreSheet(sheet, others);
      const change = points(sheet, others, score) - score[category];
      return String(BigInt(score.exactTotal) + BigInt(change));
    },
  }));
}
