import type { GameResult } from '../vocabulary.js';
import { plainText } from './loose-spelling.js';

const HALF = String.raw`(?:1 ?\/ ?2|½|0?[.,]5)`;
const SPELLINGS: readonly (readonly [GameResult, RegExp])[] = [
  ['1/2-1/2', new RegExp(String.raw`^${HALF} *[-:] *${HALF}(?!\d)|^(?:1\/2|½)(?! *[-:\d])`)],
  ['1-0', /^1 *(?:--?|:) *[0O](?![\d:]|-[0O]|[.,]5)/],
  ['0-1', /^[0O] *(?:--?|:) *1(?![\d:]| ?\/ ?2)/],
  ['*', /^\*/],
];

/**
 * Scores for which PGN has no result: a half point against a whole one or none (FIDE Laws 12.9),
 * and forfeits. `0-0` and `+/-` are not here, since most often they are castling and a glyph.
 */
const OTHER_SCORES = new RegExp(
  [
    String.raw`^${HALF} *[-:] *[01](?![\w/½]|[.,]5)`,
    String.raw`^[01] *[-:] *${HALF}(?!\w)`,
    String.raw`^[-+=] ?: ?[-+=]`,
    String.raw`^[01]F-[01]F`,
    String.raw`^0:0(?![\d:])`,
  ].join('|'),
);

/** The result at the start of some `plainText`, and how many characters it takes. */
export function readResult(text: string): { result: GameResult; length: number } | undefined {
  for (const [result, pattern] of SPELLINGS) {
    const found = pattern.exec(text);
    if (found) return { result, length: found[0].length };
  }
  return undefined;
}

/** How many characters at the start of some `plainText` are a score that is no result; or 0. */
export function otherScoreLength(text: string): number {
  return OTHER_SCORES.exec(text)?.[0].length ?? 0;
}

/** The result that a whole text spells, such as a tag's value. */
export function parseResult(text: string): GameResult | undefined {
  if (text === '1-0' || text === '0-1' || text === '1/2-1/2') return text;
  const plain = plainText(text).trim();
  const found = readResult(plain);
  return found?.length === plain.length ? found.result : undefined;
}

/** The Result tag's; if that is missing, `*` or no result, the marker after the moves. */
export function resultOf(tag: string | undefined, marker: GameResult): GameResult {
  const tagged = typeof tag === 'string' ? parseResult(tag) : undefined;
  return tagged === undefined || tagged === '*' ? marker : tagged;
}
