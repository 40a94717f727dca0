import { RuleError } from '../errors.js';
import type { GameState, Turn } from '../model/game-state.js';
import type { Claim, Move } from '../model/move.js';
import type { Sheet } from '../model/sheet.js';
import { PLAN_SETS, waysToClaim } from '../moves/legal-claims.js';

/** A way of playing: the move to make on a turn. */
export type Strategy = (turn: Turn) => Move;

/** One way to claim each set of plans that a sheet has not yet scored and now could. */
export function openClaims(game: GameState, sheet: Sheet): Claim[][] {
  const found: Claim[][] = [];
  const isOpen = (plan: number): boolean => sheet.planScores[plan] === null;
  const isPossible = (plan: number): boolean => found.some(([first]) => first?.plan === plan);
  for (const plans of PLAN_SETS) {
    if (!plans.every(plans.length === 1 ? isOpen : isPossible)) continue;
    const [claims] = waysToClaim(plans, game, sheet);
    if (claims) found.push(claims);
  }
  return found;
}

/** The error of a bot that is asked to move with three refusals and no number that fits. */
export function noLegalMove(): RuleError {
  const message = 'no number fits, and the sheet already has three refusals';
  return new RuleError('no legal move', [{ code: 'refusal-limit', pointer: '/refusals', message }]);
}
