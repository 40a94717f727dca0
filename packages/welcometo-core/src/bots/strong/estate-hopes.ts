import { POINTS, pointsAt } from '../../rules/score.js';
import type { Horizon, Outlook } from './outlook.js';

/** What an estate of each size, from 1, is likely to be worth when the game ends. */
export function likelyEstateValues(agents: readonly number[], horizon: Horizon): number[] {
  const { agentHope, agentRate } = horizon.weights;
  const hope = agentHope * (1 - Math.exp(-agentRate * horizon.turns));
  return POINTS.estates.map((track, index) => {
    const now = pointsAt(track, agents[index] ?? 0);
    return now + hope * (pointsAt(track, Infinity) - now);
  });
}

/** The points likely from a street's estates, if it is fenced in the way that pays best. */
export function likelyEstatePoints(
  { odds, blanks, fences, joined }: Outlook,
  values: readonly number[],
  { weights, turns }: Horizon,
): number {
  const fenceCost = weights.fenceCost + weights.lateFenceCost / (turns + 1);
  // best[end] is for the sites left of a fence at `end`. A stretch may also be left to score nothing.
  const best = [0];
  let beforeStretch = 0;
  for (let end = 1; end <= odds.length; end++) {
    let points = beforeStretch;
    let chance = 1;
    for (let start = end - 1; start >= 0 && end - start <= values.length; start--) {
      chance *= (odds[start] as number) * ((blanks >> start) & 1 ? weights.blankTrust : 1);
      const estate = chance * (values[end - start - 1] as number);
      points = Math.max(points, (best[start] as number) + estate);
      if ((fences >> start) & 1) break;
    }
    const isFenced = (fences >> end) & 1;
    best.push(isFenced ? points : (joined >> end) & 1 ? -1e3 : points - fenceCost);
    beforeStretch = isFenced ? points : Math.max(beforeStretch, best[end] as number);
  }
  return best[odds.length] as number;
}
