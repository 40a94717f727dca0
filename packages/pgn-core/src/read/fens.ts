// The fast path: every move is checked, and nothing is built but the last position.
import { formatFen } from '../notation/format-fen.js';
import { readStream, readWhole, type PgnStream } from './feed.js';
import { Reader, type BadGame, type PgnInput, type Product, type ReadOptions } from './reader.js';

/** Where a game's main line ends. */
export interface FinalPosition {
  /** The game's number in its file, from 1. */
  readonly number: number;
  /** Half-moves in its main line. */
  readonly plies: number;
  readonly fen: string;
  readonly error?: undefined;
}

/** A game's final position, or its `error`. */
export type FenReading =
  FinalPosition | (BadGame & { readonly plies?: undefined; readonly fen?: undefined });

const FINAL_POSITION: Product<FinalPosition> = {
  finish: ({ replay }, number) => ({ number, plies: replay.plies, fen: formatFen(replay.board) }),
};

/** Replays each game, variations included, and gives its final FEN. A bad game spoils only itself. */
export function readFens(
  input: PgnInput,
  options: ReadOptions = {},
): Generator<FenReading, void, void> {
  return readWhole(new Reader(FINAL_POSITION, options), input);
}

/** As `readFens`, for a file of any size. */
export function streamFens(
  stream: PgnStream,
  options: ReadOptions = {},
): AsyncGenerator<FenReading, void, void> {
  return readStream(new Reader(FINAL_POSITION, options), stream);
}

/** A reader that you feed yourself. Take all that one call gives before you make the next. */
export interface FenReader {
  /** Takes the next piece of the file, and gives the games that it completes. */
  push(chunk: PgnInput): Iterable<FenReading>;
  /** Says that the file is over, and gives what was left. */
  end(): Iterable<FenReading>;
  /** Whether all so far was whole games, so that another reader could take the rest of the file. */
  readonly isBetweenGames: boolean;
  /** The line reached, from 1. */
  readonly line: number;
}

/** As `streamFens` with no promises: for event handlers, and for sharing a file among threads. */
export function createFenReader(options: ReadOptions = {}): FenReader {
  return new Reader(FINAL_POSITION, options);
}
