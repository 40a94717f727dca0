import type { Turn } from '../../model/game-state.js';
import type { Build } from '../../model/move.js';
import { addressesOf, layoutOf, type Address, type Sheet, type Street } from '../../model/sheet.js';
import {
  placements,
  refusalAfter,
  roundaboutSites,
  waysToFinish,
  type Step,
} from '../../moves/legal-moves.js';
import { withHouse, withRoundabout } from '../../moves/writing.js';
import { expectedFill, gapAround } from './gaps.js';

/** A turn can have thousands of moves. These limits keep the appraisals to a few dozen. */
const TRIED = { placements: 8, placementsWithManyUses: 2, roundabouts: 1 };
/** With more blank sites than this, a roundabout is built only if there is no other move. */
const ROOM_ENOUGH = 22;

export interface Judge {
  readonly appraise: (sheet: Sheet) => number;
  /** The cards that a gap can expect to be offered. */
  readonly draws: number;
}

/** The legal steps that are worth appraising. There is one at least, if any is legal. */
export function candidates(turn: Turn, judge: Judge): Step[] {
  const steps = candidatesAfter(turn, undefined, judge);
  if (steps.length > 0 && addressesOf(turn.sheet, 'blank').length > ROOM_ENOUGH) return steps;
  const worth = (at: Address): number => judge.appraise(withRoundabout(turn.sheet, at));
  for (const [index, roundabout] of ranked(roundaboutSites(turn), worth).entries()) {
    if (index >= TRIED.roundabouts && steps.length > 0) break;
    steps.push(...candidatesAfter(turn, roundabout, judge));
  }
  return steps;
}

function candidatesAfter(turn: Turn, roundabout: Address | undefined, judge: Judge): Step[] {
  const { choices } = turn.game;
  const start = roundabout ? withRoundabout(turn.sheet, roundabout) : turn.sheet;
  const all = ranked(placements(choices, start), (build) => roomKept(start, build, judge.draws));
  const worth = ({ at, number }: Build): number => judge.appraise(withHouse(start, at, number));
  const steps = choices.flatMap(({ effect }, choice) => {
    let builds = all
      .filter((build) => build.choice === choice)
      .filter(({ at }, rank) => rank < TRIED.placements || (effect === 'pool' && isPoolSite(at)));
    if (effect === 'surveyor' || effect === 'agent' || effect === 'bis') {
      builds = ranked(builds, worth).slice(0, TRIED.placementsWithManyUses);
    }
    return builds.flatMap((build) => waysToFinish(choices, start, build, roundabout));
  });
  const refusal = refusalAfter(turn, roundabout);
  return refusal ? [...steps, refusal] : steps;
}

function isPoolSite({ street, site }: Address): boolean {
  return layoutOf(street).poolSites.includes(site);
}

/** How a house changes the number of sites that its gap is likely to fill. */
function roomKept({ streets }: Sheet, { at, number }: Build, draws: number): number {
  const gap = gapAround((streets[at.street] as Street).sites, at.site);
  const { start, length, low, high } = gap;
  const left = { length: at.site - start, low, high: Math.min(number - 1, high) };
  const right = { length: length - left.length - 1, low: Math.max(number + 1, low), high };
  return expectedFill(left, draws) + expectedFill(right, draws) - expectedFill(gap, draws);
}

/** From the best down. */
export function ranked<T>(items: readonly T[], worthOf: (item: T) => number): T[] {
  return items
    .map((item) => ({ item, worth: worthOf(item) }))
    .sort((a, b) => b.worth - a.worth)
    .map(({ item }) => item);
}
