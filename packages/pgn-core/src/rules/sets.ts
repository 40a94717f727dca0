// A set of squares is two 32-bit words, one for each half of the board. Meeting the set of where
// a piece stands with the set of where it could attack from finds it with no search.
import { BISHOP, BLACK, KING, KNIGHT, PAWN, QUEEN, ROOK, WHITE } from './codes.js';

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

// This runs at every start, so it sets a whole rank, a byte of a word, at a time.
for (let target = 0; target < 128; target = (target + 9) & ~8) {
  const file = 1 << (target & 7);
  for (let half = 0; half < 2; half++) {
    let straight = 0;
    let diagonal = 0;
    let knight = 0;
    let king = 0;
    let below = 0;
    let above = 0;
    for (let row = 0; row < 4; row++) {
      const rise = half * 4 + row - (target >> 4);
      const apart = rise < 0 ? -rise : rise;
      const shift = 8 * row;
      // The two files that are as far from the target's as this rank is from its rank.
      const pair = ((file << apart) | (file >> apart)) & 0xff;
      straight |= (apart === 0 ? 0xff ^ file : file) << shift;
      if (apart > 0) diagonal |= pair << shift;
      if (apart > 2) continue;
      const near = ((file << 1) | (file >> 1)) & 0xff;
      const far = ((file << 2) | (file >> 2)) & 0xff;
      if (apart > 0) knight |= (apart === 1 ? far : near) << shift;
      if (apart < 2) king |= (apart === 1 ? near | file : near) << shift;
      if (rise === -1) below = near << shift;
      if (rise === 1) above = near << shift;
    }
    for (let colour = WHITE; colour <= BLACK; colour += BLACK) {
      const first = target * SLOTS + slotOf(colour, half);
      SOURCES[first + 2 * PAWN] = colour === WHITE ? below : above;
      SOURCES[first + 2 * KNIGHT] = knight;
      SOURCES[first + 2 * BISHOP] = diagonal;
      SOURCES[first + 2 * ROOK] = straight;
      SOURCES[first + 2 * QUEEN] = straight | diagonal;
      SOURCES[first + 2 * KING] = king;
    }
  }
}
