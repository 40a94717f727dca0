import { HIGHEST_CARD, type Turn } from '../model/game-state.js';
import type { Move } from '../model/move.js';
import { layoutOf } from '../model/sheet.js';
import { roundaboutSites, stepsAfter } from '../moves/legal-moves.js';
import { withClaims } from '../moves/writing.js';
import { scoreOf } from '../rules/score.js';
import { noLegalMove, openClaims } from './strategy.js';

/**
 * The move after which the sheet scores most. Of equal moves it takes the one whose number is
 * nearest to its natural site. It builds a roundabout only when it could not build otherwise.
 */
export function greedyBot(turn: Turn): Move {
  const { game } = turn;
  let best: { move: Move; worth: number } | undefined;
  for (const roundabout of [undefined, ...roundaboutSites(turn)]) {
    for (const { move, sheet } of stepsAfter(turn, roundabout)) {
      for (const claims of [[], ...openClaims(game, sheet)]) {
        const worth = scoreOf(withClaims(sheet, claims, game), []).total - misplacement(move);
        if (!best || worth > best.worth) best = { move: { ...move, claims }, worth };
      }
    }
    if (best?.move.kind === 'build' && !roundabout) break;
  }
  if (!best) throw noLegalMove();
  return best.move;
}

/** Less than one point: how far a house is from where an evenly numbered street would have it. */
function misplacement(move: Move): number {
  if (move.kind === 'refusal') return 0.9;
  const along = move.at.site / (layoutOf(move.at.street).sites - 1);
  return Math.abs(along - (move.number - 1) / (HIGHEST_CARD - 1)) / 2;
}
