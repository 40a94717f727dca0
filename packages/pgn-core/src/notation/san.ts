import { GIVES_CHECK, GIVES_MATE } from '../core/codes.js';
import { core, WORD, wordUpTo } from '../core/core.js';

/** Games use a few thousand moves over and over, and a string is slow to bring out of the core. */
const known = new Map<number, string>();
const MOST_KNOWN = 50_000;

/** The SAN of a marked move. */
export function formatSan(move: number): string {
  let san = known.get(move);
  if (san === undefined) {
    if (known.size === MOST_KNOWN) known.clear();
    san = wordUpTo(core.writeSan(WORD, move));
    known.set(move, san);
  }
  return san;
}

/** The same without its check mark. */
export function bareSan(move: number): string {
  return formatSan(move & ~(GIVES_CHECK | GIVES_MATE));
}
