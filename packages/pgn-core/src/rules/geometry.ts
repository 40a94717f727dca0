import { BISHOP, BLACK, KING, KNIGHT, OFF_BOARD, NO_SQUARE, PAWN, QUEEN, ROOK } from './codes.js';

/** Every step, grouped so that each type of piece has a run of them: rook, bishop, knight. */
export const STEPS: Int8Array = Int8Array.from([
  ...[1, -1, 16, -16],
  ...[15, -15, 17, -17],
  ...[14, -14, 18, -18, 31, -31, 33, -33],
]);
/** By type of piece: where its run of `STEPS` starts and ends. */
export const FIRST_STEP: Int8Array = Int8Array.of(0, 0, 8, 4, 0, 0, 0);
export const END_STEP: Int8Array = Int8Array.of(0, 0, 16, 8, 4, 8, 8);

export const slides = (type: number): boolean => type >= BISHOP && type <= QUEEN;

// On a 0x88 board the difference of two squares says how they lie, wherever they are.
const CENTRE = 119;
const DIRECTIONS = new Int8Array(2 * CENTRE + 1);
const ATTACKERS = new Uint16Array(2 * CENTRE + 1);

for (const type of [KNIGHT, BISHOP, ROOK, QUEEN, KING]) {
  for (const step of STEPS.subarray(FIRST_STEP[type], END_STEP[type])) {
    for (let distance = 1; distance <= (slides(type) ? 7 : 1); distance++) {
      ATTACKERS[CENTRE + step * distance]! |= (1 << type) | (1 << (BLACK + type));
      if (type === QUEEN) DIRECTIONS[CENTRE + step * distance] = step;
    }
  }
}
for (const step of [15, 17]) {
  ATTACKERS[CENTRE + step]! |= 1 << PAWN;
  ATTACKERS[CENTRE - step]! |= 1 << (BLACK + PAWN);
}

/** The step that leads from one square to another along a rank, file or diagonal; else 0. */
export const directionOf = (from: number, to: number): number => DIRECTIONS[CENTRE + to - from]!;

/** Whether a piece on `from` would attack `to` on an empty board. */
export const reaches = (piece: number, from: number, to: number): boolean =>
  (ATTACKERS[CENTRE + to - from]! & (1 << piece)) !== 0;

/** The first occupied square past `from` in one direction, or `NO_SQUARE`. */
export function nextOccupied(squares: Uint8Array, from: number, step: number): number {
  for (let square = from + step; (square & OFF_BOARD) === 0; square += step) {
    if (squares[square] !== 0) return square;
  }
  return NO_SQUARE;
}

/** Whether nothing stands between two squares. Nothing does for a knight. */
export function isClear(squares: Uint8Array, from: number, to: number): boolean {
  const step = directionOf(from, to);
  if (step === 0) return true;
  let square = from + step;
  while (square !== to && squares[square] === 0) square += step;
  return square === to;
}
