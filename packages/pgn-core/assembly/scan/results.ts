// The four game termination markers (PGN standard 8.2.6).
import { areSame, ascii } from '../notation/letters';
import { BLACK_WINS, DRAWN, NO_MARKER, UNFINISHED, WHITE_WINS } from '../protocol';
import { Token, tokenStartedBy } from './kinds';
import { addressOf, byteAt } from './text';

const SLOT_SIZE = 8;
const TEXTS = memory.data(4 * SLOT_SIZE);
ascii('1-0', TEXTS + WHITE_WINS * SLOT_SIZE);
ascii('0-1', TEXTS + BLACK_WINS * SLOT_SIZE);
ascii('1/2-1/2', TEXTS + DRAWN * SLOT_SIZE);
ascii('*', TEXTS + UNFINISHED * SLOT_SIZE);

export function resultLength(result: i32): i32 {
  return result === DRAWN ? 7 : result === UNFINISHED ? 1 : 3;
}

/** The marker that stands here with white space after it, or `NO_MARKER`. */
export function resultAt(at: i32): i32 {
  for (let result = WHITE_WINS; result <= UNFINISHED; result++) {
    const length = resultLength(result);
    if (!areSame(addressOf(at), TEXTS + result * SLOT_SIZE, length)) continue;
    if (tokenStartedBy(byteAt(at + length)) === Token.Space) return result;
  }
  return NO_MARKER;
}
