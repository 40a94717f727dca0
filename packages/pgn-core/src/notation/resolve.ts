import { ARRIVALS, findArrivals, isLastRank } from '../rules/arrivals.js';
import type { Board } from '../rules/board.js';
import {
  fileOf,
  KING,
  kingLandingOf,
  moverOf,
  NO_MOVE,
  NULL_MOVE,
  originOf,
  PAWN,
  promoting,
  rankOf,
  squareAt,
  takenBy,
  targetOf,
  TYPE_MASK,
} from '../rules/codes.js';
import { castlingMove, castlingObstacle, isSafe } from '../rules/legality.js';
import {
  SAYS_CAPTURE,
  SAYS_CASTLING,
  SAYS_NULL,
  SAYS_QUEENSIDE,
  spelledFile,
  spelledPromotion,
  spelledRank,
  spelledTarget,
  spelledType,
} from './spelling.js';

/** The one legal move that a spelling names. `NO_MOVE` if there is none, or more than one. */
export function resolveMove(board: Board, spelling: number): number {
  if (spelling & (SAYS_CASTLING | SAYS_NULL)) return resolveSpecial(board, spelling);
  const type = typeMoved(board, spelling);
  let found = NO_MOVE;
  for (let index = findArrivals(board, type, spelledTarget(spelling)) - 1; index >= 0; index--) {
    const move = ARRIVALS[index]!;
    if (!fits(move, spelling) || !isSafe(board, move)) continue;
    if (found !== NO_MOVE) return NO_MOVE;
    found = move;
  }
  if (found === NO_MOVE) return resolveSpecial(board, spelling);
  const promotion = spelledPromotion(spelling);
  if (type !== PAWN || !isLastRank(targetOf(found))) return promotion === 0 ? found : NO_MOVE;
  return promotion > PAWN && promotion < KING ? promoting(found, promotion) : NO_MOVE;
}

function resolveSpecial(board: Board, spelling: number): number {
  if (spelling & SAYS_NULL) return board.inCheck ? NO_MOVE : NULL_MOVE;
  const kingside = castlingSide(board, spelling);
  if (kingside === undefined || castlingObstacle(board, kingside) !== undefined) return NO_MOVE;
  return castlingMove(board, kingside);
}

/** The type of piece that a spelling moves, or 0 if it names only a square, and that is empty. */
export function typeMoved(board: Board, spelling: number): number {
  return spelledType(spelling) || board.squares[spelledOrigin(spelling)]! & TYPE_MASK;
}

/** Only for a spelling that gives both file and rank. */
export function spelledOrigin(spelling: number): number {
  return squareAt(spelledFile(spelling), spelledRank(spelling));
}

/** Whether a move to the right square also starts where the spelling says. */
export function fits(move: number, spelling: number): boolean {
  const file = spelledFile(spelling);
  const rank = spelledRank(spelling);
  if (rank >= 0 && rank !== rankOf(originOf(move))) return false;
  if (file >= 0) return file === fileOf(originOf(move));
  // `d5` is never a capture, and `xd5` always is.
  return moverOf(move) !== PAWN || (takenBy(move) !== 0) === ((spelling & SAYS_CAPTURE) !== 0);
}

/** Whether a spelling castles kingside or not; undefined if it does not castle at all. */
export function castlingSide(board: Board, spelling: number): boolean | undefined {
  if (spelling & SAYS_CASTLING) return (spelling & SAYS_QUEENSIDE) === 0;
  // In coordinates, the king goes two squares or more (e1g1) or on to its rook (e1h1).
  const to = spelledTarget(spelling);
  const hasOrigin = spelledFile(spelling) >= 0 && spelledRank(spelling) >= 0;
  if (!hasOrigin || spelledOrigin(spelling) !== board.king) return undefined;
  if (typeMoved(board, spelling) !== KING || spelledPromotion(spelling) !== 0) return undefined;
  const kingside = to > board.king;
  const move = castlingMove(board, kingside);
  const isLeap = to === kingLandingOf(move) && Math.abs(to - board.king) > 1;
  return isLeap || to === targetOf(move) ? kingside : undefined;
}
