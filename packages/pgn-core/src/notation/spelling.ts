// What a written move says, before a board is asked: SAN, long algebraic or UCI, straight from
// the bytes. A spelling is one integer: the target (7 bits), the file and rank of origin plus one
// (4 each, 0 if not given), the type and the promotion (3 each), four flags, and its length.
import { fileOf, PAWN, PIECE_LETTERS, squareAt } from '../rules/codes.js';

export const NOT_A_MOVE = 0;
export const SAYS_CAPTURE: number = 1 << 21;
export const SAYS_CASTLING: number = 1 << 22;
export const SAYS_QUEENSIDE: number = 1 << 23;
export const SAYS_NULL: number = 1 << 24;

export const spelledTarget = (spelling: number): number => spelling & 127;
/** -1 if not given. */
export const spelledFile = (spelling: number): number => ((spelling >> 7) & 15) - 1;
export const spelledRank = (spelling: number): number => ((spelling >> 11) & 15) - 1;
export const spellsOrigin = (spelling: number): boolean => (spelling & (255 << 7)) !== 0;
/** 0 for coordinates such as `g1f3`, which move whatever stands there. */
export const spelledType = (spelling: number): number => (spelling >> 15) & 7;
export const spelledPromotion = (spelling: number): number => (spelling >> 18) & 7;
export const spelledLength = (spelling: number): number => spelling >> 25;

const DASH = 0x2d;
const RANK_1 = 0x31;
const EQUALS = 0x3d;
const LETTER_O = 0x4f;
const FILE_A = 0x61;
const CROSS = 0x78;
const TYPE_BY_BYTE = new Uint8Array(256);
for (let type = 1; type <= 6; type++) TYPE_BY_BYTE[PIECE_LETTERS.charCodeAt(type)] = type;

const isFile = (byte: number): boolean => (byte - FILE_A) >>> 0 < 8;
const isRank = (byte: number): boolean => (byte - RANK_1) >>> 0 < 8;

/** The move that starts at `start`, without its check mark. `bytes` must go on for 12 more. */
export function readSpelling(bytes: Uint8Array, start: number): number {
  let type = TYPE_BY_BYTE[bytes[start]!]!;
  let at = type === 0 ? start : start + 1;
  let file = isFile(bytes[at]!) ? bytes[at++]! - FILE_A + 1 : 0;
  let rank = isRank(bytes[at]!) ? bytes[at++]! - RANK_1 + 1 : 0;
  const link = bytes[at]!;
  const next = link === CROSS || link === DASH ? at + 1 : at;
  let spelling: number;
  if (isFile(bytes[next]!) && isRank(bytes[next + 1]!)) {
    spelling = squareAt(bytes[next]! - FILE_A, bytes[next + 1]! - RANK_1);
    if (link === CROSS) spelling |= SAYS_CAPTURE;
    at = next + 2;
  } else if (file !== 0 && rank !== 0) {
    // What looked like the origin was the target.
    spelling = squareAt(file - 1, rank - 1);
    file = rank = 0;
  } else {
    return readCastling(bytes, start);
  }
  if (type === 0 && rank === 0) {
    // A pawn names a file only to capture on the next, so the `b` of `bb5` is no pawn's.
    if (file !== 0 && Math.abs(file - 1 - fileOf(spelling)) !== 1) return NOT_A_MOVE;
    type = PAWN;
  }
  if (type === 0 && file === 0) return NOT_A_MOVE;
  if (type <= PAWN && ((spelling & 0x70) === 0 || (spelling & 0x70) === 0x70)) {
    const letter = bytes[at] === EQUALS ? at + 1 : at;
    const promotion = TYPE_BY_BYTE[bytes[letter]!]!;
    if (promotion !== 0) at = letter + 1;
    spelling |= promotion << 18;
  }
  return spelling | (file << 7) | (rank << 11) | (type << 15) | ((at - start) << 25);
}

function readCastling(bytes: Uint8Array, at: number): number {
  if (bytes[at] !== LETTER_O || bytes[at + 1] !== DASH || bytes[at + 2] !== LETTER_O) {
    return NOT_A_MOVE;
  }
  const isLong = bytes[at + 3] === DASH && bytes[at + 4] === LETTER_O;
  return SAYS_CASTLING | (isLong ? SAYS_QUEENSIDE | (5 << 25) : 3 << 25);
}
