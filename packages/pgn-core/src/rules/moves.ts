import { ARRIVALS, findArrivals, isLastRank } from './arrivals.js';
import type { Board } from './board.js';
import {
  BLACK,
  forwardOf,
  homeRankOf,
  KNIGHT,
  moveOf,
  NO_SQUARE,
  OFF_BOARD,
  PAWN,
  promoting,
  QUEEN,
  rankOf,
  targetOf,
  TYPE_MASK,
} from './codes.js';
import { END_STEP, FIRST_STEP, slides, STEPS } from './geometry.js';
import { castlingMove, castlingObstacle, isFree, isSafe } from './legality.js';

/** More moves than any arrangement of pieces has, even one that no game can reach. */
export const MOST_MOVES = 640;

const SCRATCH = new Int32Array(MOST_MOVES);

/** Writes every legal move into `list` from `start` on, and gives where they end. */
export function addLegalMoves(board: Board, list: Int32Array, start: number): number {
  const { squares, turn } = board;
  let end = start;
  for (let from = 0; from < 128; from = (from + 9) & ~8) {
    const piece = squares[from]!;
    if (piece !== 0 && (piece & BLACK) === turn) end = addMovesFrom(board, from, list, end);
  }
  if (board.skipped !== NO_SQUARE) {
    for (let index = findArrivals(board, PAWN, board.skipped) - 1; index >= 0; index--) {
      if (isSafe(board, ARRIVALS[index]!)) list[end++] = ARRIVALS[index]!;
    }
  }
  if (castlingObstacle(board, true) === undefined) list[end++] = castlingMove(board, true);
  if (castlingObstacle(board, false) === undefined) list[end++] = castlingMove(board, false);
  return end;
}

export function legalMoves(board: Board): number[] {
  return [...SCRATCH.subarray(0, addLegalMoves(board, SCRATCH, 0))];
}

export function hasLegalMove(board: Board): boolean {
  // This is asked after each check, and the king can most often step out of one.
  return addMovesFrom(board, board.king, SCRATCH, 0) > 0 || addLegalMoves(board, SCRATCH, 0) > 0;
}

function addMovesFrom(board: Board, from: number, list: Int32Array, start: number): number {
  const type = board.squares[from]! & TYPE_MASK;
  const end =
    type === PAWN
      ? addPawnMoves(board, from, list, start)
      : addPieceMoves(board, from, list, start);
  if (end === start || isFree(board, from)) return end;
  let kept = start;
  for (let index = start; index < end; index++) {
    if (isSafe(board, list[index]!)) list[kept++] = list[index]!;
  }
  return kept;
}

function addPieceMoves(board: Board, from: number, list: Int32Array, end: number): number {
  const { squares, turn } = board;
  const type = squares[from]! & TYPE_MASK;
  const sliding = slides(type);
  for (let index = FIRST_STEP[type]!, last = END_STEP[type]!; index < last; index++) {
    const step = STEPS[index]!;
    for (let to = from + step; (to & OFF_BOARD) === 0; to += step) {
      const taken = squares[to]!;
      if (taken === 0 || (taken & BLACK) !== turn) list[end++] = moveOf(type, from, to, taken);
      if (taken !== 0 || !sliding) break;
    }
  }
  return end;
}

function addPawnMoves(board: Board, from: number, list: Int32Array, end: number): number {
  const { squares, turn } = board;
  const forward = forwardOf(turn);
  const ahead = from + forward;
  if (squares[ahead] === 0) {
    end = addPawnMove(moveOf(PAWN, from, ahead, 0), list, end);
    if (rankOf(from - forward) === homeRankOf(turn) && squares[ahead + forward] === 0) {
      list[end++] = moveOf(PAWN, from, ahead + forward, 0);
    }
  }
  for (let to = ahead - 1; to <= ahead + 1; to += 2) {
    const taken = (to & OFF_BOARD) === 0 ? squares[to]! : 0;
    if (taken !== 0 && (taken & BLACK) !== turn) {
      end = addPawnMove(moveOf(PAWN, from, to, taken), list, end);
    }
  }
  return end;
}

function addPawnMove(move: number, list: Int32Array, end: number): number {
  if (!isLastRank(targetOf(move))) list[end++] = move;
  else for (let type = QUEEN; type >= KNIGHT; type--) list[end++] = promoting(move, type);
  return end;
}
