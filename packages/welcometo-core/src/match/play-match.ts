import type { Strategy } from '../bots/strategy.js';
import { applyMove } from '../moves/apply-move.js';
import { playTurn, startMatch, turnOf, type Deal, type Match } from './match.js';

/**
 * Plays a match to its end, with one seat for each strategy.
 * @throws RuleError if a strategy makes an illegal move.
 */
export function playMatch(strategies: readonly Strategy[], deal: Deal): Match {
  let match = startMatch(strategies.length, deal);
  while (!match.ending) {
    const sheets = strategies.map((strategy, seat) => {
      const turn = turnOf(match, seat);
      return applyMove(turn, strategy(turn));
    });
    match = playTurn(match, sheets);
  }
  return match;
}
