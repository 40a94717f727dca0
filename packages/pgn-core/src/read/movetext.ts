// One function for each kind of token in movetext. Each gives the offset at which to go on.
import { notAMove } from '../notation/refusal.js';
import { readResult } from '../notation/result.js';
import { NOT_A_MOVE, readSpelling, spelledLength } from '../notation/spelling.js';
import type { GameResult } from '../vocabulary.js';
import {
  byteSet,
  CLOSE_PARENTHESIS,
  DOLLAR,
  hasAt,
  isDigit,
  isLineEnd,
  isSpace,
  OPEN_BRACE,
  OPEN_BRACKET,
  PERIOD,
  SEMICOLON,
  SPACE,
  TAB,
  ZERO,
} from './bytes.js';
import { UNCLOSED_COMMENT } from './comments.js';
import { glance, readOddToken } from './odd-tokens.js';
import { isHeading } from './preamble.js';
import type { Scan } from './scan.js';

const AFTER_MOVE = byteSet(/[ \t\r\n+#!?${);]/);
const CHECK_MARK = byteSet(/[+#]/);
const AFTER_CHECK_MARK = byteSet(/[ \t\r\n!?${);]/);
const EXCLAMATION = 0x21;
const QUESTION = 0x3f;
const MARKERS = ['1-0', '0-1', '1/2-1/2'] as const;

export function readMove(scan: Scan, bytes: Uint8Array, at: number): number {
  const spelling = readSpelling(bytes, at);
  const end = at + spelledLength(spelling);
  const next = bytes[end]!;
  if (spelling === NOT_A_MOVE || AFTER_MOVE[next] === 0) return readOddity(scan, at);
  scan.replay.play(spelling, at, end);
  if (next === SPACE) return end + 1;
  return CHECK_MARK[next] === 1 && AFTER_CHECK_MARK[bytes[end + 1]!] === 1 ? end + 1 : end;
}

/** A move number, or else a result or `0-0`. */
export function readDigits(scan: Scan, bytes: Uint8Array, at: number): number {
  let end = at;
  let value = 0;
  // The mask only keeps an absurd number from overflowing.
  for (; isDigit(bytes[end]!); end++) value = (value * 10 + bytes[end]! - ZERO) & 0xffffff;
  if (bytes[end] !== PERIOD || value === 0) return readMarkerOrOddity(scan, at);
  const isRoutine = value > 1 && scan.replay.plies > 0 && scan.findings.suspectComment < 0;
  if (!isRoutine || scan.listener !== undefined) {
    return readMoveNumber(scan, value, at, end + 1);
  }
  return bytes[end + 1] === SPACE ? end + 2 : end + 1;
}

function readMarkerOrOddity(scan: Scan, at: number): number {
  const { bytes } = scan.source;
  for (const marker of MARKERS) {
    const end = at + marker.length;
    if (hasAt(bytes, at, marker) && isSpace(bytes[end]!)) return readMarker(scan, marker, at, end);
  }
  // Both players may forfeit, which some programs write like castling.
  if (hasAt(bytes, at, '0-0') && isDoubleForfeit(scan, at))
    return readMarker(scan, '*', at, at + 3);
  return readOddity(scan, at);
}

function isDoubleForfeit({ source, tags }: Scan, at: number): boolean {
  const result = tags.find('Result');
  if (!result || tags.valueOf(result) !== '0-0') return false;
  const next = source.pastSpaces(at + 3);
  return next >= source.end || source.bytes[next] === OPEN_BRACKET;
}

function readMoveNumber(scan: Scan, value: number, at: number, end: number): number {
  const { source, replay, tags, findings } = scan;
  if (value === 1 && replay.plies > 1 && replay.depth === 0) {
    // With no result and no tags between two games, only the numbering shows where one ends.
    const isWhites = source.bytes[source.pastSpaces(end)] !== PERIOD;
    if (isWhites && source.breaksBefore(at) > (tags.count > 0 ? 1 : 0)) return scan.stopAt(at);
  }
  replay.begin();
  if (value > 1 && replay.plies === 0 && tags.count === 0) {
    findings.fail(at, {
      code: 'missing-start',
      reason: `the game starts at move ${value}, from no known position`,
      hint: 'add the moves before it or a FEN tag, or remove a result that ends the game too soon',
    });
  }
  if (findings.suspectComment >= 0 && replay.plies > 0 && value > replay.board.moveNumber) {
    findings.fail(findings.suspectComment, UNCLOSED_COMMENT);
  }
  findings.suspectComment = -1;
  scan.listener?.moveNumber(value, at, replay.board);
  return end;
}

export function readNag(scan: Scan, at: number): number {
  const { bytes } = scan.source;
  let end = at + 1;
  let value = 0;
  for (; isDigit(bytes[end]!) && end - at < 7; end++) value = value * 10 + bytes[end]! - ZERO;
  if (end === at + 1 || isDigit(bytes[end]!)) return readOddity(scan, at);
  scan.listener?.nag(value, at);
  return end;
}

/** `!`, `?`, `!!`, `??`, `!?` and `?!` are `$1` to `$6`. */
export function readSuffix(scan: Scan, at: number): number {
  const { bytes } = scan.source;
  const first = bytes[at] === EXCLAMATION ? 1 : 2;
  const isPair = bytes[at + 1] === EXCLAMATION || bytes[at + 1] === QUESTION;
  scan.listener?.nag(first + (!isPair ? 0 : bytes[at + 1] === bytes[at] ? 2 : 4), at);
  return at + (isPair ? 2 : 1);
}

/** A result ends the game, with what follows it on its line; unless it only ends a variation. */
function readMarker(scan: Scan, result: GameResult, start: number, at: number): number {
  const { source } = scan;
  const { bytes } = source;
  const isInVariation = scan.replay.depth > 0;
  for (;;) {
    const byte = bytes[at]!;
    if (byte === SPACE || byte === TAB) at++;
    else if (byte === OPEN_BRACE || byte === SEMICOLON) at = scan.comment(at);
    else if (byte === DOLLAR && isDigit(bytes[at + 1]!)) at = readNag(scan, at);
    else break;
  }
  if (isInVariation) {
    const next = source.pastSpaces(at);
    source.saw(next);
    if (bytes[next] === CLOSE_PARENTHESIS) {
      scan.findings.depart(start, 'result', 'a variation has no result');
      return next;
    }
  }
  scan.marker = result;
  scan.markerOffset = start;
  return scan.stopAt(isLineEnd(bytes[at]) ? at : pastEcho(scan, at));
}

/** Skips the same result said twice. */
function pastEcho(scan: Scan, at: number): number {
  const [text, offsets] = glance(scan.source, at, 12);
  const echo = readResult(text);
  if (echo === undefined || echo.result !== scan.marker) return at;
  scan.findings.depart(at, 'result', 'the result is given twice');
  return offsets[echo.length]!;
}

export function readOddity(scan: Scan, at: number): number {
  const { source, findings, replay } = scan;
  if (at >= source.end || scan.givesUpAt(at)) return scan.stopAt(at);
  const token = readOddToken(source, at, replay.hasBegun ? replay.board : undefined);
  if (token.slip) findings.depart(at, ...token.slip);
  switch (token.kind) {
    case 'result':
      return readMarker(scan, token.result, at, token.end);
    case 'number': {
      const isListItem = replay.depth === 0 && source.bytes[token.end] === CLOSE_PARENTHESIS;
      if (isListItem) findings.depart(token.end, 'move-number', 'a move number ends in a period');
      return readMoveNumber(scan, token.value, at, token.end + Number(isListItem));
    }
    case 'move':
      replay.play(token.spelling, at, token.end);
      break;
    case 'nag':
      scan.listener?.nag(token.value, at);
      break;
    case 'remark':
      scan.listener?.comment(at, token.end);
      break;
    case 'unknown':
      if (replay.plies > 0 && replay.depth === 0 && isHeading(source, at)) return scan.stopAt(at);
      findings.fail(at, notAMove(token.word));
      break;
    case 'nothing':
  }
  return token.end;
}
