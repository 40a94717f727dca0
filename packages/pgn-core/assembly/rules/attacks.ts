import {
  BISHOP,
  BLACK,
  KING,
  KNIGHT,
  moverOf,
  originOf,
  PAWN,
  ROOK,
  targetOf,
  victimSquareOf,
} from '../codes';
import { Board } from './board';
import { inSightOf, reachOf } from './movement';
import { only } from './sets';

/**
 * The pieces of colour `by` that attack a square, if the squares in `occupied` block lines.
 * Attacks are mutual, so it looks out from the square as each type of piece in turn.
 */
export function attackersOf(board: Board, square: i32, by: i32, occupied: u64): u64 {
  const aimed =
    (reachOf((by ^ BLACK) + PAWN, square) & board.pawns) |
    (reachOf(KNIGHT, square) & board.knights) |
    (reachOf(BISHOP, square) & (board.bishops | board.queens)) |
    (reachOf(ROOK, square) & (board.rooks | board.queens)) |
    (reachOf(KING, square) & board.kings);
  return inSightOf(square, aimed & board.side(by), occupied);
}

export function isInCheck(board: Board, colour: i32): bool {
  return attackersOf(board, board.kingOf(colour), colour ^ BLACK, board.occupied) !== 0;
}

/**
 * Whether a move that its piece can make, castling aside, leaves its own king out of check
 * (article 3.9). Pins, checks and en passant need no rule of their own.
 */
export function isSafe(board: Board, move: i32): bool {
  const victim = only(victimSquareOf(move));
  const occupied = (board.occupied & ~only(originOf(move)) & ~victim) | only(targetOf(move));
  const king = select<i32>(targetOf(move), board.kingOf(board.turn), moverOf(move) === KING);
  return (attackersOf(board, king, board.enemy, occupied) & ~victim) === 0;
}
