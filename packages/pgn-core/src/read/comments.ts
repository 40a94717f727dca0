import type { Fault } from '../errors.js';
import { CLOSE_BRACE, OPEN_BRACE } from './bytes.js';
import type { Findings } from './findings.js';
import type { Source } from './source.js';
import { findTagLine } from './untidy-tags.js';

const NESTED_REACH = 2048;
const NESTED_DEPTH = 4;

export const UNCLOSED_COMMENT: Fault = {
  code: 'unclosed-comment',
  reason: 'the comment is never closed',
  hint: 'end it with }',
};

function nextBrace({ bytes, end }: Source, at: number): number {
  while (at < end && bytes[at] !== OPEN_BRACE && bytes[at] !== CLOSE_BRACE) at++;
  return at;
}

/**
 * Where reading goes on after the comment that opens at `start`. One that is never closed is a
 * fault, and reading goes on at the next game's tags.
 */
export function pastComment(source: Source, start: number, findings: Findings): number {
  const brace = nextBrace(source, start + 1);
  return source.bytes[brace] === CLOSE_BRACE ? brace + 1 : pastOddComment(source, start, findings);
}

function pastOddComment(source: Source, start: number, findings: Findings): number {
  const balanced = balancedEnd(source, start);
  if (balanced >= 0) {
    findings.depart(start, 'annotation', 'comments do not nest');
    return balanced;
  }
  // By the standard a `{` in a comment is plain text. But one that comes after a tag opens a
  // later game's comment, and to read on to its `}` would swallow that game.
  for (let from = start, brace = start; ; from = brace) {
    brace = nextBrace(source, brace + 1);
    source.saw(brace);
    if (source.bytes[brace] === CLOSE_BRACE) {
      findings.suspectComment = start;
      return brace + 1;
    }
    const nextGame = findTagLine(source, from, brace);
    if (nextGame < 0 && brace < source.end) continue;
    findings.fail(start, UNCLOSED_COMMENT);
    return nextGame < 0 ? source.end : nextGame;
  }
}

/** The end of `{a {b} c}`, which the standard would end at a `}` that leaves the other stray. */
function balancedEnd(source: Source, start: number): number {
  const { bytes } = source;
  const end = Math.min(source.end, start + NESTED_REACH);
  let depth = 0;
  let at = start;
  for (; at < end && depth <= NESTED_DEPTH; at++) {
    if (bytes[at] === OPEN_BRACE) depth++;
    else if (bytes[at] === CLOSE_BRACE && --depth === 0) break;
  }
  source.saw(at);
  if (depth > 0) return -1;
  // The last `}` is not stray if it is in a `;` comment or in a later game.
  const after = source.text(bytes.indexOf(CLOSE_BRACE, start), at);
  return /;[^\r\n]*$|\[\w+ "/.test(after) ? -1 : at + 1;
}
