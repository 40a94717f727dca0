import type { Turn } from '../../model/game-state.js';
import type { Claim, Move } from '../../model/move.js';
import { addressesOf, LIMITS, type Sheet } from '../../model/sheet.js';
import { isSameScore } from '../../moves/claiming.js';
import { noLegalMove, openClaims, type Strategy } from '../strategy.js';
import { appraiser, horizonOf } from './appraise.js';
import { candidates, ranked } from './candidates.js';
import { prepareGaps } from './gaps.js';
import { WEIGHTS, type Weights } from './weights.js';

/** Makes the move whose sheet promises the best final score. It keeps nothing between turns. */
export function strongBot(weights: Weights = WEIGHTS): Strategy {
  prepareGaps();
  return (turn): Move => {
    const horizon = horizonOf(turn.sheet, weights);
    const appraise = appraiser(turn, horizon);
    const steps = candidates(turn, { appraise, draws: horizon.draws * weights.goodDrawShare });
    const [best] = ranked(steps, (step) => appraise(step.sheet));
    if (!best) throw noLegalMove();
    return { ...best.move, claims: claimsFor(turn, best.sheet) };
  };
}

/**
 * Every plan that can be claimed. The last one ends the game, so it waits while there is more to
 * build, unless the plans show that a rival is racing for them.
 */
function claimsFor({ game }: Turn, sheet: Sheet): Claim[] {
  const claims = openClaims(game, sheet).at(-1) ?? [];
  const isLast = claims.length === sheet.planScores.filter((points) => points === null).length;
  const goesOn = sheet.refusals < LIMITS.refusals && addressesOf(sheet, 'blank').length > 0;
  const hasRival = game.plans.some(
    ({ won, firstScore }, index) => won && !isSameScore(sheet.planScores[index], firstScore),
  );
  return isLast && goesOn && !hasRival ? claims.slice(0, -1) : claims;
}
