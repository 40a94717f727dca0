// What a byte of movetext can start, and what it can end.
import {
  CAPITAL_O,
  CLOSE_PARENTHESIS,
  CR,
  DOLLAR,
  EXCLAMATION,
  HASH,
  isDigit,
  isFile,
  LF,
  OPEN_BRACE,
  OPEN_BRACKET,
  OPEN_PARENTHESIS,
  PERIOD,
  PLUS,
  QUESTION,
  SEMICOLON,
  SPACE,
  TAB,
  typeNamed,
} from '../notation/letters';
import { PAWN } from '../codes';

export enum Token {
  Odd,
  Space,
  Move,
  Number,
  Period,
  Comment,
  Nag,
  Suffix,
  Open,
  Close,
  Tag,
}

function classify(byte: i32): Token {
  if (byte === SPACE || (byte >= TAB && byte <= CR)) return Token.Space;
  if (isFile(byte) || typeNamed(byte) > PAWN || byte === CAPITAL_O) return Token.Move;
  if (isDigit(byte)) return Token.Number;
  if (byte === PERIOD) return Token.Period;
  if (byte === OPEN_BRACE) return Token.Comment;
  if (byte === DOLLAR) return Token.Nag;
  if (byte === EXCLAMATION || byte === QUESTION) return Token.Suffix;
  if (byte === OPEN_PARENTHESIS) return Token.Open;
  if (byte === CLOSE_PARENTHESIS) return Token.Close;
  return byte === OPEN_BRACKET ? Token.Tag : Token.Odd;
}

function mayFollowMove(byte: i32): bool {
  const token = classify(byte);
  if (token === Token.Suffix || token === Token.Nag) return true;
  if (token === Token.Comment || token === Token.Close || byte === SEMICOLON) return true;
  return byte === SPACE || byte === TAB || byte === CR || byte === LF;
}

const TOKENS = memory.data(256);
const FOLLOWERS = memory.data(256);
for (let byte = 0; byte < 128; byte++) {
  store<u8>(TOKENS + byte, classify(byte));
  store<bool>(FOLLOWERS + byte, mayFollowMove(byte));
}

export function tokenStartedBy(byte: i32): Token {
  return i32(load<u8>(byte, TOKENS));
}

export function isCheckMark(byte: i32): bool {
  return byte === PLUS || byte === HASH;
}

/** Whether a tidy move, or its check mark, may end just before this byte. */
export function endsMove(byte: i32): bool {
  return load<bool>(byte, FOLLOWERS);
}
