// Where the pieces of the side to move can go, before the safety of their king is considered.
import { EN_PASSANT, moveOf, NO_SQUARE, PAWN, TYPE_MASK } from '../codes';
import { isSafe } from './attacks';
import { Board } from './board';
import { inSightOf, pawnAdvances, reachOf } from './movement';
import { EVERY_SQUARE, has, lowest, only, withoutLowest } from './sets';

function pawnTargets(board: Board, from: i32): u64 {
  const prey = board.side(board.enemy) | board.skipped;
  const captures = reachOf(board.turn + PAWN, from) & prey;
  return captures | pawnAdvances(board.turn, from, board.occupied);
}

/** Where the piece on a square can go, castling aside. */
export function targetsFrom(board: Board, from: i32): u64 {
  const piece = board.pieceOn(from);
  if ((piece & TYPE_MASK) === PAWN) return pawnTargets(board, from);
  return inSightOf(from, reachOf(piece, from) & ~board.side(board.turn), board.occupied);
}

/**
 * The pieces of one type, among those on some squares, that can go to `to`. Reading a move needs
 * no list of all moves: it is enough to look back from the target.
 */
export function originsOf(board: Board, type: i32, to: i32, among: u64): u64 {
  const pieces = board.pieces(board.turn, type) & among;
  if (has(board.side(board.turn), to)) return 0;
  if (type !== PAWN) return inSightOf(to, reachOf(type, to) & pieces, board.occupied);
  // A pawn does not move the same both ways, so each is asked.
  let origins: u64 = 0;
  for (let rest = pieces; rest !== 0; rest = withoutLowest(rest)) {
    if (has(pawnTargets(board, lowest(rest)), to)) origins |= only(lowest(rest));
  }
  return origins;
}

/** The move between two squares, without any promotion. */
export function moveBetween(board: Board, from: i32, to: i32): i32 {
  const type = board.pieceOn(from) & TYPE_MASK;
  if (has(board.skipped, to) && type === PAWN) return moveOf(PAWN, from, to, PAWN) | EN_PASSANT;
  return moveOf(type, from, to, board.pieceOn(to));
}

/** Those of these pieces that can go to `to` with their king left safe. */
export function safeOrigins(board: Board, origins: u64, to: i32): u64 {
  let safe: u64 = 0;
  for (let rest = origins; rest !== 0; rest = withoutLowest(rest)) {
    if (isSafe(board, moveBetween(board, lowest(rest), to))) safe |= only(lowest(rest));
  }
  return safe;
}

/** The pawns that may legally take en passant. */
export function enPassantTakers(board: Board): u64 {
  if (board.skipped === 0) return 0;
  const to = lowest(board.skipped);
  return safeOrigins(board, originsOf(board, PAWN, to, EVERY_SQUARE), to);
}

/** The square on which a pawn may legally take en passant, or `NO_SQUARE`. */
export function enPassantSquare(board: Board): i32 {
  return enPassantTakers(board) === 0 ? NO_SQUARE : lowest(board.skipped);
}
