import { addressesOf, LIMITS, type Natural, type Sheet, type Variant } from '../model/sheet.js';
import { estatesOf } from '../rules/estates.js';
import { POINTS, pointsAt, type Score } from '../rules/score.js';
import { UNMARKED, type Mark, type Marker } from './marks.js';

/** A row of boxes that are crossed off from the left. The first one left standing counts. */
export interface Track {
  readonly name: string;
  readonly steps: readonly number[];
  /** The index of the step that counts. There is none if the count could not be read. */
  readonly current: number | undefined;
  /** The count in words, such as "2 agents". It may be more than the track has room for. */
  readonly count: string;
  /** How many estates score the step that counts. */
  readonly times?: number;
  readonly mark: Mark;
  readonly points?: number | undefined;
}

/** The scoring half of a sheet. */
export interface Tracks {
  readonly plans: readonly { readonly label: string; readonly mark: Mark }[];
  readonly planPoints: string | undefined;
  readonly parks: readonly number[];
  readonly parkPoints: number | undefined;
  readonly counters: readonly Track[];
  /** By size: what the agents have made an estate worth. */
  readonly estates: readonly Track[];
}

interface Subject {
  readonly sheet: Sheet;
  readonly before: Sheet;
  readonly marker: Marker;
  readonly score: Score | undefined;
}

/** A number in at most so many characters. */
export function digits(value: Natural, most: number = 3): string {
  const text = value < 1e21 ? String(value) : '';
  return text !== '' && text.length <= most ? text : `${text.slice(0, most - 1)}…`;
}

export function track(
  [name, noun]: readonly [name: string, noun: string],
  steps: readonly number[],
  marks: number,
  mark: Mark,
): Track {
  if (mark.unread) return { name, steps, current: undefined, count: '?', mark };
  const count = `${digits(marks)} ${noun}${marks === 1 ? '' : 's'}`;
  return { name, steps, current: Math.min(marks, steps.length - 1), count, mark };
}

export function tracksOf(subject: Subject, variant: Variant): Tracks {
  const { sheet, before, marker, score } = subject;
  const plans = sheet.planScores.map((points, index) => {
    const mark = marker(`score ${index}`, points !== before.planScores[index]);
    return { label: mark.unread ? '?' : points === null ? '' : digits(points), mark };
  });
  return {
    plans,
    planPoints: score && digits(score.plans, 4),
    parks: sheet.streets.map(({ parks }, street) => pointsAt(POINTS.parks[street], parks)),
    parkPoints: score?.parks,
    counters: counters(subject, variant),
    estates: estateTracks(subject),
  };
}

function counters({ sheet, before, marker, score }: Subject, variant: Variant): Track[] {
  const pools = sheet.streets.flatMap((street) => street.pools).length;
  const bis = addressesOf(sheet, 'bis').length;
  const roundabouts = addressesOf(sheet, 'roundabout').length;
  const markOf = (key: 'temps' | 'refusals'): Mark => marker(key, sheet[key] !== before[key]);
  // Temps score by rank among the players, so their track shows the count itself.
  const tally = Array.from({ length: LIMITS.temps + 1 }, (_, count) => count);
  const tracks = [
    { ...track(['Pools', 'pool'], POINTS.pools, pools, UNMARKED), points: score?.pools },
    { ...track(['Temps', 'temp'], tally, sheet.temps, markOf('temps')), points: score?.temps },
    { ...track(['Bis', 'house'], POINTS.bis, bis, UNMARKED), points: score?.bis },
    {
      ...track(['Refusals', 'refusal'], POINTS.refusals, sheet.refusals, markOf('refusals')),
      points: score?.refusals,
    },
  ];
  if (variant === 'base' && roundabouts === 0) return tracks;
  const last = track(['Roundabouts', 'roundabout'], POINTS.roundabouts, roundabouts, UNMARKED);
  return [...tracks, { ...last, points: score?.roundabouts }];
}

function estateTracks({ sheet, before, marker, score }: Subject): Track[] {
  const estates = estatesOf(sheet);
  return POINTS.estates.map((steps, index) => {
    const mark = marker(`agents ${index}`, sheet.agents[index] !== before.agents[index]);
    const agents = track(
      [`Estates of ${index + 1}`, 'agent'],
      steps,
      sheet.agents[index] ?? 0,
      mark,
    );
    const count = estates.filter(({ size }) => size === index + 1).length;
    const value = score?.estatesBySize[index]?.value;
    return { ...agents, times: count, points: value === undefined ? undefined : value * count };
  });
}
