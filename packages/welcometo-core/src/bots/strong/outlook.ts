import { DECK } from '../../match/box.js';
import { isHouse, layoutOf, type Site, type Street } from '../../model/sheet.js';
import { POINTS, pointsAt } from '../../rules/score.js';
import { expectedFill, gapAround, type Gap } from './gaps.js';
import type { Weights } from './weights.js';

/** How much of the game is left. It is the same for every move that a turn compares. */
export interface Horizon {
  readonly weights: Weights;
  /** The cards that a gap can expect to be offered. */
  readonly draws: number;
  /** The houses that are likely still to be built. */
  readonly turns: number;
}

/** What is likely to become of one street. Each set of sites or fences is a bit mask. */
export interface Outlook {
  readonly street: Street;
  /** The chance that each site ends with a house. */
  readonly odds: number[];
  readonly blanks: number;
  readonly fences: number;
  /** Sites that no plan can use. */
  readonly spent: number;
  /** Gaps that no fence may go in. */
  readonly joined: number;
  /** The blank sites that are likely to be filled: by any card, and by one with a good effect. */
  readonly fill: number;
  readonly freedom: number;
  /** The pools that are likely still to be built. */
  readonly pools: number;
  /** The points likely from parks, built or not. */
  readonly parks: number;
}

const POOL_NUMBERS = DECK.filter(({ effect }) => effect === 'pool').map(({ number }) => number);

export function outlookOf(street: Street, index: number, horizon: Horizon): Outlook {
  const { weights, draws } = horizon;
  const { sites } = street;
  const odds: number[] = [];
  let [blanks, fences, spent, joined] = [0, 1 << sites.length, 0, 0];
  let [fill, freedom, pools] = [0, 0, 0];
  for (let at = 0; at < sites.length; at++) {
    const site = sites[at] as Site;
    if (street.fences[at]) fences |= 1 << at;
    else if (at > 0 && areJoined(sites[at - 1], site)) joined |= 1 << at;
    if (site.kind !== 'blank') {
      odds.push(isHouse(site) ? 1 : 0);
      if (!isHouse(site) || site.used) spent |= 1 << at;
      continue;
    }
    blanks |= 1 << at;
    if (at < odds.length) continue;
    const gap = gapAround(sites, at);
    const filled = expectedFill(gap, draws);
    fill += filled;
    freedom += expectedFill(gap, draws * weights.goodDrawShare);
    const risk = (1 - filled / gap.length) * Math.exp(-weights.rescue);
    for (let count = 0; count < gap.length; count++) odds.push(1 - risk);
    for (const pool of layoutOf(index).poolSites) pools += poolChance(gap, pool - at, horizon);
  }
  const parks = likelyParkPoints(street.parks, index, fill, weights);
  return { street, odds, blanks, fences, spent, joined, fill, freedom, pools, parks };
}

function areJoined(left: Site | undefined, right: Site): boolean {
  if (!isHouse(left) || !isHouse(right)) return false;
  return left.number === right.number || (left.used && right.used);
}

/** The chance of a pool so far into a gap. A card that leaves its neighbours no room counts less. */
function poolChance({ length, low, high }: Gap, offset: number, horizon: Horizon): number {
  if (offset < 0 || offset >= length) return 0;
  let cards = 0;
  for (const number of POOL_NUMBERS) {
    if (number < low || number > high) continue;
    const crowding = Math.max(0, offset - (number - low), length - 1 - offset - (high - number));
    cards += 1 / (1 + crowding) ** 2;
  }
  const { poolRate, poolHope } = horizon.weights;
  return poolHope * (1 - Math.exp(-poolRate * cards * horizon.turns));
}

/** Each house that the street is likely to get may bring a park. */
function likelyParkPoints(parks: number, index: number, houses: number, weights: Weights): number {
  const track = POINTS.parks[index];
  const points = [pointsAt(track, parks)];
  for (let more = parks + 1; more <= layoutOf(index).mostParks; more++) {
    points.push(pointsAt(track, more));
  }
  const now = points[0] as number;
  for (let left = houses; left > 0; left--) {
    const chance = Math.min(left, 1) * Math.min(weights.parkChance, 1);
    for (let at = 0; at + 1 < points.length; at++) {
      const here = points[at] as number;
      points[at] = here + chance * ((points[at + 1] as number) - here);
    }
  }
  return now + weights.parkHope * ((points[0] as number) - now);
}
