import type { GameResult } from '../vocabulary.js';
import { plainText } from './loose-spelling.js';

const SPELLINGS: readonly (readonly [GameResult, RegExp])[] = [
  ['1/2-1/2', /^(1 ?\/ ?2|½|0?[.,]5)(?: *[-:] *\1)(?!\d)|^(?:1\/2|½)(?! *[-:\d])/],
  ['1-0', /^1 *(?:--?|:) *[0O](?![\d:]|-[0O])/],
  ['0-1', /^[0O] *(?:--?|:) *1(?![\d:])/],
  ['*', /^\*/],
];

/** The result at the start of some `plainText`, and how many characters it takes. */
export function readResult(text: string): { result: GameResult; length: number } | undefined {
  for (const [result, pattern] of SPELLINGS) {
    const found = pattern.exec(text);
    if (found) return { result, length: found[0].length };
  }
  return undefined;
}

/** The result that a whole text spells, such as a tag's value. */
export function parseResult(text: string): GameResult | undefined {
  const plain = plainText(text).trim();
  const found = readResult(plain);
  return found?.length === plain.length ? found.result : undefined;
}
