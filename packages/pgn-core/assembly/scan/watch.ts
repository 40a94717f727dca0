// Watches the main line for one position, so that a filter needs no tree to find it.
import { FEN_SIZE, writeKey } from '../notation/fen';
import { areSame, SPACE, write } from '../notation/letters';
import { Board } from '../rules/board';

const WANTED = memory.data(FEN_SIZE);
const SEEN = memory.data(FEN_SIZE);

/** No position has an empty board, so 0 watches for nothing. */
let wantedSquares: u64 = 0;
let wantedLength = 0;
let isReached = false;

export function stopWatching(): void {
  wantedSquares = 0;
  isReached = false;
}

/** Watches for a position whose key starts with the same `fields` fields as this board's. */
export function watchFor(board: Board, fields: i32): void {
  write(writeKey(WANTED, board), SPACE);
  wantedSquares = board.occupied;
  for (wantedLength = 0; fields > 0; wantedLength++) {
    if (load<u8>(WANTED + wantedLength) === SPACE) fields--;
  }
}

export function watch(board: Board): void {
  if (board.occupied !== wantedSquares) return;
  write(writeKey(SEEN, board), SPACE);
  if (areSame(SEEN, WANTED, wantedLength)) isReached = true;
}

export function hasReached(): bool {
  return isReached;
}
