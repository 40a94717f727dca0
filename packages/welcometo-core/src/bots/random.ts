import { pick, seededDice, shuffled, type Dice } from '../match/random.js';
import type { Turn } from '../model/game-state.js';
import type { Address } from '../model/sheet.js';
import {
  placements,
  refusalAfter,
  roundaboutSites,
  waysToFinish,
  type Step,
} from '../moves/legal-moves.js';
import { withRoundabout } from '../moves/writing.js';
import { noLegalMove, openClaims, type Strategy } from './strategy.js';

const BOT_STREAM = 2;
/** About one turn in this many starts with a roundabout, while there are any left. */
const ROUNDABOUT_ODDS = 10;

/** Draws a number and a site, then a use of the effect or none, and claims whatever it can. */
export function randomBot(seed: number): Strategy {
  const dice = seededDice(seed, BOT_STREAM);
  return (turn) => {
    const sites = roundaboutSites(turn);
    const roundabout = dice(ROUNDABOUT_ODDS) === 0 ? pick(sites, dice) : undefined;
    for (const start of [roundabout, undefined, ...sites]) {
      const step = randomStep(turn, start, dice);
      if (step) return { ...step.move, claims: openClaims(turn.game, step.sheet).at(-1) ?? [] };
    }
    throw noLegalMove();
  };
}

function randomStep(turn: Turn, roundabout: Address | undefined, dice: Dice): Step | undefined {
  const { choices } = turn.game;
  const start = roundabout ? withRoundabout(turn.sheet, roundabout) : turn.sheet;
  for (const build of shuffled(placements(choices, start), dice)) {
    const step = pick(waysToFinish(choices, start, build, roundabout), dice);
    if (step) return step;
  }
  return refusalAfter(turn, roundabout);
}
