import { BLACK, KNIGHT, NO_SQUARE, OFF_BOARD } from './codes.js';
import { directionOf, nextOccupied, reaches, STEPS } from './geometry.js';

/** The square of one piece of colour `by` that attacks `target`, or `NO_SQUARE`. */
export function attackerOf(squares: Uint8Array, target: number, by: number): number {
  for (let index = 0; index < 8; index++) {
    const square = nextOccupied(squares, target, STEPS[index]!);
    if (isAimedAt(squares, square, target, by)) return square;
  }
  for (let index = 8; index < 16; index++) {
    const square = target + STEPS[index]!;
    if ((square & OFF_BOARD) === 0 && squares[square] === by + KNIGHT) return square;
  }
  return NO_SQUARE;
}

export function isAttacked(squares: Uint8Array, target: number, by: number): boolean {
  return attackerOf(squares, target, by) !== NO_SQUARE;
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
  if (reaches(piece, to, king)) {
    const step = directionOf(to, king);
    if (step === 0 || nextOccupied(squares, to, step) === king) return true;
  }
  const step = directionOf(king, from);
  return step !== 0 && isAimedAt(squares, nextOccupied(squares, king, step), king, piece & BLACK);
}

/** The direction from its king in which the piece on `square` is pinned, or 0 if it is free. */
export function pinOn(squares: Uint8Array, square: number, king: number): number {
  const step = directionOf(king, square);
  if (step === 0 || nextOccupied(squares, king, step) !== square) return 0;
  const enemy = (squares[king]! & BLACK) ^ BLACK;
  return isAimedAt(squares, nextOccupied(squares, square, step), king, enemy) ? step : 0;
}
