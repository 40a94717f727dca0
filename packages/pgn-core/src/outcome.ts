import type { Position } from './position.js';
import type { Colour, GameResult } from './vocabulary.js';

/** Why the position on the board ends a game. */
export type Ending =
  | 'checkmate'
  | 'stalemate'
  | 'insufficient-material'
  | 'fivefold-repetition'
  | 'seventy-five-moves'
  | 'threefold-repetition'
  | 'fifty-moves';

/** How a game has ended on the board. */
export interface Outcome {
  readonly reason: Ending;
  readonly result: Exclude<GameResult, '*'>;
  /** Undefined for a draw. */
  readonly winner: Colour | undefined;
}

export interface OutcomeOptions {
  /**
   * Whether threefold repetition and fifty moves end the game, as they do on most servers. Over
   * the board a player must claim them. True by default.
   */
  readonly claimDraws?: boolean | undefined;
}

export function outcomeOf(position: Position, claimDraws: boolean): Outcome | undefined {
  if (position.isCheckmate()) {
    return position.turn === 'white'
      ? { reason: 'checkmate', result: '0-1', winner: 'black' }
      : { reason: 'checkmate', result: '1-0', winner: 'white' };
  }
  const reason = drawOf(position, claimDraws);
  return reason && { reason, result: '1/2-1/2', winner: undefined };
}

/** FIDE Laws 5.2, 9.6, 9.2 and 9.3, in that order. */
function drawOf(position: Position, claimDraws: boolean): Ending | undefined {
  if (position.isStalemate()) return 'stalemate';
  if (position.isInsufficientMaterial()) return 'insufficient-material';
  const repetitions = position.repetitions();
  if (repetitions >= 5) return 'fivefold-repetition';
  if (position.halfmoveClock >= 150) return 'seventy-five-moves';
  if (!claimDraws) return undefined;
  if (repetitions >= 3) return 'threefold-repetition';
  return position.isFiftyMoves() ? 'fifty-moves' : undefined;
}
