import { BLACK, KING, KNIGHT, moverOf, originOf, PAWN, targetOf, victimSquareOf } from '../codes';
import { Board } from './board';
import { bishopAttacks, rookAttacks, stepsFrom } from './movement';
import { only } from './sets';

/**
 * The pieces of colour `by` that attack a square, if the squares in `occupied` block lines.
 * Attacks are mutual, so it looks out from the square as each type of piece in turn.
 */
export function attackersOf(board: Board, square: i32, by: i32, occupied: u64): u64 {
  const attackers =
    (stepsFrom((by ^ BLACK) + PAWN, square) & board.pawns) |
    (stepsFrom(KNIGHT, square) & board.knights) |
    (stepsFrom(KING, square) & board.kings) |
    (bishopAttacks(square, occupied) & (board.bishops | board.queens)) |
    (rookAttacks(square, occupied) & (board.rooks | board.queens));
  return attackers & board.side(by);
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
