import { BLACK, fileOf, KING, PAWN, rankOf, TYPE_MASK } from '../codes';

export const TAB = 0x09;
export const LF = 0x0a;
export const CR = 0x0d;
export const SPACE = 0x20;
export const EXCLAMATION = 0x21;
export const QUOTE = 0x22;
export const HASH = 0x23;
export const DOLLAR = 0x24;
export const OPEN_PARENTHESIS = 0x28;
export const CLOSE_PARENTHESIS = 0x29;
export const PLUS = 0x2b;
export const DASH = 0x2d;
export const PERIOD = 0x2e;
export const SLASH = 0x2f;
export const ZERO = 0x30;
export const ONE = 0x31;
export const SEMICOLON = 0x3b;
export const EQUALS = 0x3d;
export const QUESTION = 0x3f;
export const CAPITAL_A = 0x41;
export const CAPITAL_O = 0x4f;
export const OPEN_BRACKET = 0x5b;
export const BACKSLASH = 0x5c;
export const CLOSE_BRACKET = 0x5d;
export const UNDERSCORE = 0x5f;
export const SMALL_A = 0x61;
export const SMALL_B = 0x62;
export const SMALL_W = 0x77;
export const SMALL_X = 0x78;
export const OPEN_BRACE = 0x7b;
export const CLOSE_BRACE = 0x7d;

/** The bit by which a small letter differs from its capital. */
export const SMALL = 0x20;

/** By type of piece: nothing, then P, N, B, R, Q and K. */
const LETTERS = memory.data<u8>([0, 0x50, 0x4e, 0x42, 0x52, 0x51, 0x4b]);
const TYPES = memory.data(256);
for (let type = PAWN; type <= KING; type++) store<u8>(TYPES + letterOf(type), type);

/** A capital for White, and a small letter for Black. */
export function inCaseOf(colour: i32, capital: i32): i32 {
  return colour === BLACK ? capital | SMALL : capital;
}

export function letterOf(piece: i32): i32 {
  return inCaseOf(piece & BLACK, i32(load<u8>(piece & TYPE_MASK, LETTERS)));
}

/** The type of piece that a capital names, or 0. */
export function typeNamed(byte: i32): i32 {
  return i32(load<u8>(byte, TYPES));
}

export function isDigit(byte: i32): bool {
  return u32(byte - ZERO) < 10;
}

export function isFile(byte: i32): bool {
  return u32(byte - SMALL_A) < 8;
}

export function isRank(byte: i32): bool {
  return u32(byte - ONE) < 8;
}

export function read(address: usize): i32 {
  return i32(load<u8>(address));
}

/** Writes a byte. Like each function that writes text, it gives where the text now ends. */
export function write(end: usize, byte: i32): usize {
  store<u8>(end, byte);
  return end + 1;
}

export function writeSquare(end: usize, square: i32): usize {
  end = write(end, SMALL_A + fileOf(square));
  return write(end, ONE + rankOf(square));
}

export function writeNumber(end: usize, value: i32): usize {
  if (value >= 10) end = writeNumber(end, value / 10);
  return write(end, ZERO + (value % 10));
}

export function areSame(one: usize, other: usize, length: i32): bool {
  for (let index = 0; index < length; index++) {
    if (read(one + index) !== read(other + index)) return false;
  }
  return true;
}

/** Copies the letters of a text, a byte each, to a place in memory, and gives that place. */
export function ascii(text: string, place: usize): usize {
  for (let at = 0; at < text.length; at++) store<u8>(place + at, text.charCodeAt(at));
  return place;
}
