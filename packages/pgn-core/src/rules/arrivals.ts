// Reading a move needs no list of all moves: it is enough to look back from the target square.
import type { Board } from './board.js';
import {
  BLACK,
  EN_PASSANT,
  forwardOf,
  homeRankOf,
  moveOf,
  NO_SQUARE,
  OFF_BOARD,
  PAWN,
  rankOf,
} from './codes.js';
import { isClear } from './geometry.js';
import { isSafe } from './legality.js';
import { firstOf, slotOf, SLOTS, SOURCES } from './sets.js';

/** Filled by `findArrivals`, and good until its next call. */
export const ARRIVALS: Int32Array = new Int32Array(8);

/**
 * Puts in `ARRIVALS` each move by which a piece of this type could reach `to`, safe for its king or
 * not, and gives their number. A pawn's are without their promotion.
 */
export function findArrivals(board: Board, type: number, to: number): number {
  const { squares, sets, turn } = board;
  const taken = squares[to]!;
  if (taken !== 0 && (taken & BLACK) === turn) return 0;
  if (type === PAWN) {
    return taken !== 0 || to === board.skipped ? pawnCaptures(board, to) : pawnPush(board, to);
  }
  let count = 0;
  for (let half = 0; half < 2; half++) {
    const slot = slotOf(turn + type, half);
    for (let aimed = sets[slot]! & SOURCES[to * SLOTS + slot]!; aimed !== 0; aimed &= aimed - 1) {
      const from = firstOf(aimed, half);
      if (isClear(squares, from, to)) ARRIVALS[count++] = moveOf(type, from, to, taken);
    }
  }
  return count;
}

function pawnPush({ squares, turn }: Board, to: number): number {
  const forward = forwardOf(turn);
  let from = to - forward;
  if ((from & OFF_BOARD) !== 0) return 0;
  if (squares[from] === 0 && rankOf(to - 3 * forward) === homeRankOf(turn)) from -= forward;
  if (squares[from] !== turn + PAWN) return 0;
  ARRIVALS[0] = moveOf(PAWN, from, to, 0);
  return 1;
}

function pawnCaptures({ squares, turn }: Board, to: number): number {
  const behind = to - forwardOf(turn);
  const taken = squares[to]!;
  let count = 0;
  for (let from = behind - 1; from <= behind + 1; from += 2) {
    if ((from & OFF_BOARD) === 0 && squares[from] === turn + PAWN) {
      ARRIVALS[count++] = moveOf(PAWN, from, to, taken || PAWN) | (taken === 0 ? EN_PASSANT : 0);
    }
  }
  return count;
}

/** As `findArrivals`, in an array of its own. */
export function arrivals(board: Board, type: number, to: number): number[] {
  return [...ARRIVALS.subarray(0, findArrivals(board, type, to))];
}

/** The square on which a pawn may legally take en passant, or `NO_SQUARE`. */
export function enPassantSquare(board: Board): number {
  if (board.skipped === NO_SQUARE) return NO_SQUARE;
  const isLegal = arrivals(board, PAWN, board.skipped).some((move) => isSafe(board, move));
  return isLegal ? board.skipped : NO_SQUARE;
}

export const isLastRank = (square: number): boolean => rankOf(square) === 0 || rankOf(square) === 7;
