import { GIVES_CHECK, GIVES_MATE } from '../core/codes.js';
import { core, WORD, wordUpTo } from '../core/core.js';

/** The SAN of a marked move. */
export function formatSan(move: number): string {
  return wordUpTo(core.writeSan(WORD, move));
}

/** The same without its check mark. */
export function bareSan(move: number): string {
  return formatSan(move & ~(GIVES_CHECK | GIVES_MATE));
}
