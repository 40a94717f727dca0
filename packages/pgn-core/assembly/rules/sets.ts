// A set of squares is a bitboard: one 64-bit integer, with bit 0 for a1 and bit 63 for h8.

export const EVERY_SQUARE: u64 = u64.MAX_VALUE;
export const DARK_SQUARES: u64 = u64(0xaa55aa55) * u64(0x100000001);

const A_FILE: u64 = EVERY_SQUARE / 0xff;
const FIRST_RANK: u64 = 0xff;

export function only(square: i32): u64 {
  return u64(1) << u64(square);
}

export function has(set: u64, square: i32): bool {
  return (set & only(square)) !== 0;
}

export function wholeFile(file: i32): u64 {
  return A_FILE << u64(file);
}

export function wholeRank(rank: i32): u64 {
  return FIRST_RANK << u64(8 * rank);
}

export function squaresBelow(square: i32): u64 {
  return only(square) - 1;
}

export function squaresAbove(square: i32): u64 {
  return ~(squaresBelow(square) | only(square));
}

/** The set must not be empty. */
export function lowest(set: u64): i32 {
  return i32(ctz(set));
}

/** The set must not be empty. */
export function highest(set: u64): i32 {
  return 63 - i32(clz(set));
}

export function withoutLowest(set: u64): u64 {
  return set & (set - 1);
}
