// Most games need nothing of the forgiving reader, and are read here from end to end in one call.
// Such a game starts with a tag, is played from the usual position, and has its result at the end
// of a line. Any other game is left for the reader to scan again, a stretch at a time.
import { ascii, CR, LF, OPEN_BRACKET } from '../notation/letters';
import { AT_FIRST_MOVE, AT_ODD_TEXT, NO_MARKER, NOT_TIDY, PLAY } from '../protocol';
import { Board } from '../rules/board';
import { wants } from './log';
import { beginMoves, openVariations } from './replay';
import { resultAt, resultLength } from './results';
import { pauseReason, scan } from './scanner';
import { findTag, hasValue, pastTag } from './tags';
import { byteAt } from './text';

const FEN = ascii('FEN', memory.data(3));
const VARIANT = ascii('Variant', memory.data(7));
const STANDARD = ascii('Standard', memory.data(8));

/** Gives where the game's result starts, or `NOT_TIDY`. */
export function scanTidyGame(start: i32, wishes: i32, usualStart: Board): i32 {
  if (byteAt(start) !== OPEN_BRACKET) return NOT_TIDY;
  let at = pastTag(start);
  if (at === start) return NOT_TIDY;
  at = scan(at, wishes);
  if (pauseReason() !== AT_FIRST_MOVE || !startsAsUsual()) return NOT_TIDY;
  beginMoves(usualStart);
  at = scan(at, wishes);
  const isSound = pauseReason() === AT_ODD_TEXT && wants(PLAY) && openVariations() === 0;
  const result = resultAt(at);
  return isSound && result !== NO_MARKER && endsLine(at + resultLength(result)) ? at : NOT_TIDY;
}

function startsAsUsual(): bool {
  const variant = findTag(VARIANT, 7);
  return findTag(FEN, 3) < 0 && (variant < 0 || hasValue(variant, STANDARD, 8));
}

function endsLine(at: i32): bool {
  return byteAt(at) === LF || byteAt(at) === CR;
}
