import type { Board } from './board.js';
import { BLACK, NO_SQUARE } from './codes.js';
import { directionOf, isClear, nextOccupied, reaches } from './geometry.js';
import { firstOf, slotOf, SLOTS, SOURCES } from './sets.js';

/**
 * The square of one piece of colour `by` that attacks `target`, or `NO_SQUARE`. A move that is on
 * trial changes only the board's squares, so they have the last word over its sets.
 */
export function attackerOf({ squares, sets }: Board, target: number, by: number): number {
  for (let half = 0; half < 2; half++) {
    const own = slotOf(by, half);
    const source = target * SLOTS + own;
    let aimed =
      (sets[own + 2]! & SOURCES[source + 2]!) | // pawns
      (sets[own + 4]! & SOURCES[source + 4]!) | // knights
      (sets[own + 6]! & SOURCES[source + 6]!) | // bishops
      (sets[own + 8]! & SOURCES[source + 8]!) | // rooks
      (sets[own + 10]! & SOURCES[source + 10]!) | // queens
      (sets[own + 12]! & SOURCES[source + 12]!); // king
    for (; aimed !== 0; aimed &= aimed - 1) {
      const from = firstOf(aimed, half);
      if (isClear(squares, from, target) && isAimedAt(squares, from, target, by)) return from;
    }
  }
  return NO_SQUARE;
}

export function isAttacked(board: Board, target: number, by: number): boolean {
  return attackerOf(board, target, by) !== NO_SQUARE;
}

/** Whether `square` holds a piece of colour `by` that attacks `target` if nothing is between. */
function isAimedAt(squares: Uint8Array, square: number, target: number, by: number): boolean {
  if (square === NO_SQUARE) return false;
  const piece = squares[square]!;
  return (piece & BLACK) === by && reaches(piece, square, target);
}

/** Whether the ordinary move just made gives check: itself, or by uncovering a line. */
export function givesCheck(squares: Uint8Array, from: number, to: number, king: number): boolean {
  const piece = squares[to]!;
  if (reaches(piece, to, king) && isClear(squares, to, king)) return true;
  const step = directionOf(king, from);
  return step !== 0 && isAimedAt(squares, nextOccupied(squares, king, step), king, piece & BLACK);
}

/** The direction from its king in which the piece on `square` is pinned, or 0 if it is free. */
export function pinOn(squares: Uint8Array, square: number, king: number): number {
  const step = directionOf(king, square);
  if (step === 0 || !isClear(squares, king, square)) return 0;
  const enemy = (squares[king]! & BLACK) ^ BLACK;
  return isAimedAt(squares, nextOccupied(squares, square, step), king, enemy) ? step : 0;
}
