import type { Turn } from '../../model/game-state.js';
import { addressesOf, countSites, LIMITS, type Sheet, type Street } from '../../model/sheet.js';
import { POINTS, pointsAt } from '../../rules/score.js';
import { likelyEstatePoints, likelyEstateValues } from './estate-hopes.js';
import { outlookOf, type Horizon, type Outlook } from './outlook.js';
import { fillingCosts, likelyPlanPoints, pointsOf } from './plan-hopes.js';
import type { Weights } from './weights.js';

/** A temp after the first is worth nothing alone, and a little against others. */
const TEMP_LEAD = 0.2;

interface StreetView {
  readonly outlook: Outlook;
  readonly costs: readonly number[];
  /** The points likely from its estates, with the agents that the turn began with. */
  readonly estates: number;
  readonly plain: number;
  readonly bis: number;
  readonly roundabouts: number;
}

/** A guess at the final score of each sheet that a turn could lead to, good for comparing them. */
export function appraiser(turn: Turn, horizon: Horizon): (sheet: Sheet) => number {
  const { weights } = horizon;
  const values = likelyEstateValues(turn.sheet.agents, horizon);
  const open = turn.game.plans
    .filter((_, index) => turn.sheet.planScores[index] === null)
    .sort((a, b) => pointsOf(b) - pointsOf(a));

  // A move changes one street or two, and shares the others with the sheet before it.
  const views = new Map<Street, StreetView>();
  const viewOf = (street: Street, index: number): StreetView => {
    const known = views.get(street);
    if (known) return known;
    const outlook = outlookOf(street, index, horizon);
    const view = {
      outlook,
      costs: fillingCosts(outlook, horizon),
      estates: likelyEstatePoints(outlook, values, horizon),
      plain: countSites(street, 'plain'),
      bis: countSites(street, 'bis'),
      roundabouts: countSites(street, 'roundabout'),
    };
    views.set(street, view);
    return view;
  };

  return (sheet) => {
    const streets = [...sheet.streets].map(viewOf);
    const improved =
      sheet.agents !== turn.sheet.agents && likelyEstateValues(sheet.agents, horizon);
    let [points, pools, bis, roundabouts] = [0, 0, 0, 0];
    for (const view of streets) {
      const { outlook } = view;
      points += improved ? likelyEstatePoints(outlook, improved, horizon) : view.estates;
      points +=
        outlook.parks +
        weights.house * (view.plain + outlook.fill) +
        weights.freedom * outlook.freedom;
      pools += outlook.street.pools.length + outlook.pools;
      bis += view.bis;
      roundabouts += view.roundabouts;
    }
    return (
      points +
      likelyPlanPoints(open, sheet, streets, horizon) +
      likelyCounterPoints(sheet, horizon) +
      poolPoints(pools) +
      pointsAt(POINTS.bis, bis) +
      bis * weights.bis +
      pointsAt(POINTS.roundabouts, roundabouts) -
      roundabouts * weights.spareRoundabout * horizon.turns
    );
  };
}

export function horizonOf(sheet: Sheet, weights: Weights): Horizon {
  const draws =
    weights.drawsPerBlank * addressesOf(sheet, 'blank').length +
    weights.drawsPerRefusal * (LIMITS.refusals - sheet.refusals);
  const turns = sheet.streets
    .map((street, index) => outlookOf(street, index, { weights, draws, turns: 0 }).fill)
    .reduce((a, b) => a + b);
  return { weights, draws, turns: Math.max(0, turns - 1) };
}

function poolPoints(pools: number): number {
  const below = pointsAt(POINTS.pools, Math.floor(pools));
  return below + (pools % 1) * (pointsAt(POINTS.pools, Math.ceil(pools)) - below);
}

function likelyCounterPoints(sheet: Sheet, { weights, turns }: Horizon): number {
  const { agent1, agent2, agent3, agent4, agent5, agent6, tempRate } = weights;
  const agents = [agent1, agent2, agent3, agent4, agent5, agent6].reduce(
    (sum, weight, index) => sum + weight * (sheet.agents[index] as number),
    0,
  );
  const hasTemp = sheet.temps > 0 ? 1 : 1 - Math.exp(-tempRate * turns);
  return (
    (agents * turns) / (turns + 10) +
    hasTemp * pointsAt(POINTS.temps, 0) +
    TEMP_LEAD * sheet.temps +
    pointsAt(POINTS.refusals, sheet.refusals)
  );
}
