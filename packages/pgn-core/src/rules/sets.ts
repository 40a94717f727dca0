// A set of squares is two 32-bit words, one for each half of the board. Meeting the set of where
// a piece stands with the set of where it could attack from finds it with no search.
import { BLACK, KING, OFF_BOARD, PAWN, WHITE } from './codes.js';
import { END_STEP, FIRST_STEP, slides, STEPS } from './geometry.js';

export const halfOf = (square: number): number => square >> 6;
export const bitOf = (square: number): number => 1 << (((square >> 1) & 24) | (square & 7));

/** The lowest square in a word that is not empty. `word & (word - 1)` is the rest. */
export function firstOf(word: number, half: number): number {
  const bit = 31 - Math.clz32(word & -word);
  return (half << 6) | ((bit & 24) << 1) | (bit & 7);
}

/** Where one word of a piece's set is kept, among those of all pieces. */
export const slotOf = (piece: number, half: number): number => (piece << 1) | half;
export const SLOTS = 32;

/** For each target square, `SLOTS` words: from where each piece would attack it on an empty board. */
export const SOURCES: Int32Array = new Int32Array(128 * SLOTS);

for (let target = 0; target < 128; target = (target + 9) & ~8) {
  const add = (piece: number, step: number): void => {
    for (let from = target - step; (from & OFF_BOARD) === 0; from -= step) {
      SOURCES[target * SLOTS + slotOf(piece, halfOf(from))]! |= bitOf(from);
      if (!slides(piece)) break;
    }
  };
  for (let type = PAWN + 1; type <= KING; type++) {
    for (let index = FIRST_STEP[type]!; index < END_STEP[type]!; index++) add(type, STEPS[index]!);
  }
  const first = target * SLOTS;
  SOURCES.copyWithin(first + slotOf(BLACK, 0), first, first + slotOf(BLACK, 0));
  for (const step of [15, 17]) {
    add(WHITE + PAWN, step);
    add(BLACK + PAWN, -step);
  }
}
