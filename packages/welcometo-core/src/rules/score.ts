import { requireNaturals, requireSheet } from '../contracts.js';
import { countSites, LIMITS, type Natural, type Sheet, type Site } from '../model/sheet.js';
import { estatesOf } from './estates.js';

/** A sheet's points by category. Penalties are negative. */
export interface Score {
  readonly plans: number;
  readonly parks: number;
  readonly pools: number;
  readonly temps: number;
  readonly estates: number;
  readonly bis: number;
  readonly refusals: number;
  readonly roundabouts: number;
  /** The sum of the eight categories. */
  readonly total: number;
  /** `total` in digits. It stays exact where an invented plan score is too large for a `number`. */
  readonly exactTotal: string;
  /** For each size from 1 to 6, how many estates there are and what each is worth. */
  readonly estatesBySize: readonly { readonly count: number; readonly value: number }[];
}

type Track = readonly number[];

/** The tracks printed on the sheet, each read at the number of marks on it. */
export const POINTS: Readonly<
  Record<'pools' | 'temps' | 'bis' | 'refusals' | 'roundabouts', Track> &
    Record<'parks' | 'estates', readonly Track[]>
> = {
  parks: [
    [0, 2, 4, 10],
    [0, 2, 4, 6, 14],
    [0, 2, 4, 6, 8, 18],
  ],
  pools: [0, 3, 6, 9, 13, 17, 21, 26, 31, 36],
  temps: [7, 4, 1, 0], // by rank
  estates: [
    [1, 3],
    [2, 3, 4],
    [3, 4, 5, 6],
    [4, 5, 6, 7, 8],
    [5, 6, 7, 8, 10],
    [6, 7, 8, 10, 12],
  ],
  bis: [0, -1, -3, -6, -9, -12, -16, -20, -24, -28],
  refusals: [0, 0, -3, -5],
  roundabouts: [0, -3, -8],
};

/** The points of a track with so many marks. Past its end, it stays at its last value. */
export function pointsAt(track: Track | undefined, marks: number): number {
  return track?.[Math.min(marks, track.length - 1)] ?? 0;
}

/**
 * Scores a sheet of either variant. `otherTemps` holds each other player's number of temps.
 * @throws RuleError if the sheet is invalid.
 */
export function scoreSheet(sheet: Sheet, otherTemps: readonly Natural[] = []): Score {
  requireSheet(sheet, 'advanced');
  requireNaturals(otherTemps, 'otherTemps');
  return scoreOf(sheet, otherTemps);
}

/** `scoreSheet`, for a sheet that is known to be valid. */
export function scoreOf(sheet: Sheet, otherTemps: readonly Natural[]): Score {
  const { streets, agents, planScores } = sheet;
  const built = (kind: Site['kind']): number => sum(streets, (street) => countSites(street, kind));
  const all = estatesOf(sheet);
  const estatesBySize = LIMITS.agents.map((_, index) => ({
    count: sum(all, ({ size }) => Number(size === index + 1)),
    value: pointsAt(POINTS.estates[index], agents[index] ?? 0),
  }));
  const poolCount = sum(streets, (street) => street.pools.length);

  const plans = sum(planScores, (points) => Number(points ?? 0));
  const parks = sum(streets, (street, index) => pointsAt(POINTS.parks[index], street.parks));
  const pools = pointsAt(POINTS.pools, poolCount);
  const temps = tempPoints(sheet.temps, otherTemps);
  const estates = sum(estatesBySize, ({ count, value }) => count * value);
  const bis = pointsAt(POINTS.bis, built('bis'));
  const refusals = pointsAt(POINTS.refusals, sheet.refusals);
  const roundabouts = pointsAt(POINTS.roundabouts, built('roundabout'));

  const rest = parks + pools + temps + estates + bis + refusals + roundabouts;
  const total = plans + rest;
  const exact = plans < 1e15 ? total : planScores.reduce(addExactly, BigInt(rest));
  // prettier-ignore
  return { plans, parks, pools, temps, estates, bis, refusals, roundabouts, total, exactTotal: String(exact), estatesBySize };
}

/** Players with equal temps share a rank, and use up only that one. */
function tempPoints(temps: number, others: readonly Natural[]): number {
  if (temps === 0) return 0;
  const ahead = new Set(others.filter((other) => other > temps).map(String));
  return pointsAt(POINTS.temps, ahead.size);
}

function addExactly(total: bigint, points: Natural | null): bigint {
  return total + BigInt(points ?? 0);
}

function sum<T>(items: readonly T[], valueOf: (item: T, index: number) => number): number {
  let total = 0;
  for (let index = 0; index < items.length; index++) total += valueOf(items[index] as T, index);
  return total;
}
