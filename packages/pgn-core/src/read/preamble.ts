// Between games, people put titles, rules of dashes and notes. Telling those from a game with no
// tags takes a look at the line.
import { parseResult } from '../notation/result.js';
import { OPEN_BRACKET } from './bytes.js';
import { glance } from './odd-tokens.js';
import type { Source } from './source.js';
import { startsTag } from './untidy-tags.js';

const MOVE = /^(?:[A-Z]?[a-h]?[1-8]?[-x:]?[a-h][1-8](?!\d\b)|[O0]-[O0]|--$)/;
/** After a move number, a slip for a move counts too: the game is then refused, and not skipped. */
const NEAR_MOVE = /^(?:[A-Za-z]{0,2}\d?[-x:]?[a-z]\d|[A-H][34]$)/;
/** The pattern is in a function because Unicode's table of letters is slow to load. */
const isProse = (word: string): boolean => /^\p{L}{3,}\W*$/u.test(word);
const TOO_MANY_MOVES_FOR_A_TITLE = 8;

/** Whether the line from `at` is movetext. A result alone is a game only if `mayBeBare`. */
export function isMovetext(source: Source, at: number, mayBeBare: boolean): boolean {
  const [first, offsets] = glance(source, at, 80);
  const next = source.pastSpaces(offsets.at(-1)!);
  let line = first.replace(/\{(?:[^{}]|\{[^{}]*\})*(?:\}|\{[^{}]*$|$)|;.*/g, ' ');
  if (parseResult(line)) {
    source.saw(next);
    return mayBeBare && !startsTag(source, next);
  }
  if (/^(?:[\d. ]|\$\d)*$/.test(line)) {
    // A move number alone: a long comment or the next line must tell.
    if (first.includes('{')) return true;
    source.saw(next);
    line += ` ${glance(source, next, 40)[0]}`;
  }
  const words = line.split(/[\s.)]+/).filter((word) => !/^\$?\d*$/.test(word));
  const spelled = words.map((word) => word.replace(/^\d+(?=[a-hN])/, ''));
  const isMove = (word = ''): boolean =>
    MOVE.test(word) || (/^\d+ ?\./.test(line) && NEAR_MOVE.test(word));
  const moves = spelled.filter(isMove).length;
  if (moves <= words.filter(isProse).length) return false;
  return isMove(spelled[0]) || moves >= TOO_MANY_MOVES_FOR_A_TITLE;
}

/** Whether this is a line of prose with a blank line above, and no more of the game below. */
export function isHeading(source: Source, at: number): boolean {
  if (source.breaksBefore(at) < 2) return false;
  const words = glance(source, at, 80)[0].split(/[\s.]+/);
  if (!words.some(isProse) || words.some((word) => NEAR_MOVE.test(word))) return false;
  const next = source.pastSpaces(source.lineEnd(at));
  source.saw(next);
  return next >= source.end || startsTag(source, next);
}

/** The end of a line of stray text, or the first tag on it. */
export function pastStrayText(source: Source, at: number): number {
  const { bytes } = source;
  for (at++; source.lineEnd(at, at + 1) > at; at++) {
    if (bytes[at] === OPEN_BRACKET && startsTag(source, at)) break;
  }
  return at;
}
