import { isAttacked, pinOn } from './attacks.js';
import type { Board } from './board.js';
import {
  BLACK,
  CASTLING,
  EN_PASSANT,
  KING,
  kindOf,
  kingLandingOf,
  moveOf,
  moverOf,
  originOf,
  passedPawnOf,
  rightOf,
  rookLandingOf,
  targetOf,
} from './codes.js';
import { directionOf } from './geometry.js';

/** Whether a move that its piece can make, castling aside, leaves its own king out of check. */
export function isSafe(board: Board, move: number): boolean {
  if (board.inCheck || moverOf(move) === KING || kindOf(move) === EN_PASSANT) {
    return survivesTrial(board, move);
  }
  // Only a pin can make any other move unsafe, and that is far cheaper to see.
  const pin = pinOn(board.squares, originOf(move), board.king);
  return pin === 0 || pin === directionOf(board.king, targetOf(move));
}

/** Whether every move of the piece on `square`, en passant aside, is sure to be safe. */
export function isFree(board: Board, square: number): boolean {
  return !board.inCheck && square !== board.king && pinOn(board.squares, square, board.king) === 0;
}

function survivesTrial(board: Board, move: number): boolean {
  const { squares } = board;
  const from = originOf(move);
  const to = targetOf(move);
  const victim = kindOf(move) === EN_PASSANT ? passedPawnOf(move) : to;
  const piece = squares[from]!;
  const taken = squares[victim]!;
  squares[from] = squares[victim] = 0;
  squares[to] = piece;
  const safe = !isAttacked(board, from === board.king ? to : board.king, board.turn ^ BLACK);
  squares[to] = 0;
  squares[victim] = taken;
  squares[from] = piece;
  return safe;
}

export type CastlingObstacle = 'right-lost' | 'path-blocked' | 'in-check' | 'path-attacked';

/** Why the king may not castle on this side, or undefined if it may. */
export function castlingObstacle(board: Board, kingside: boolean): CastlingObstacle | undefined {
  if ((board.rights & (1 << rightOf(board.turn, kingside))) === 0) return 'right-lost';
  const move = castlingMove(board, kingside);
  if (blockedSquare(board, move) >= 0) return 'path-blocked';
  if (board.inCheck) return 'in-check';
  if (attackedSquare(board, move) >= 0) return 'path-attacked';
  return undefined;
}

export function castlingMove(board: Board, kingside: boolean): number {
  return moveOf(KING, board.king, board.homes.rooks[rightOf(board.turn, kingside)]!, 0) | CASTLING;
}

/** A square that the king or rook needs and another piece holds, or -1. */
export function blockedSquare(board: Board, castling: number): number {
  const king = originOf(castling);
  const rook = targetOf(castling);
  const first = Math.min(king, rook, kingLandingOf(castling), rookLandingOf(castling));
  const last = Math.max(king, rook, kingLandingOf(castling), rookLandingOf(castling));
  for (let square = first; square <= last; square++) {
    if (board.squares[square] !== 0 && square !== king && square !== rook) return square;
  }
  return -1;
}

/** An attacked square that the king would cross or land on, or -1. */
export function attackedSquare(board: Board, castling: number): number {
  const { squares, king } = board;
  const landing = kingLandingOf(castling);
  const step = Math.sign(landing - king);
  // In Chess960 the rook may be all that shields the king's new square.
  const rook = squares[targetOf(castling)]!;
  squares[targetOf(castling)] = 0;
  let square = king + step;
  let attacked = isAttacked(board, square, board.turn ^ BLACK);
  while (!attacked && square !== landing) {
    square += step;
    attacked = isAttacked(board, square, board.turn ^ BLACK);
  }
  squares[targetOf(castling)] = rook;
  return attacked ? square : -1;
}
