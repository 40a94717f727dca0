import { PgnError } from '../errors.js';
import type { Game } from '../tree/game.js';
import { readStream, readWhole, type PgnStream } from './feed.js';
import { Reader, type BadGame, type PgnInput, type ReadOptions } from './reader.js';
import { TreeBuilder } from './tree-builder.js';

/** A game that was read whole. */
export interface GoodGame {
  /** Its number in the file, from 1. */
  readonly number: number;
  readonly game: Game;
  readonly error?: undefined;
}

/** A `game`, or its `error`. */
export type GameReading = GoodGame | (BadGame & { readonly game?: undefined });

function gameReader(options: ReadOptions): Reader<GoodGame> {
  const listener = new TreeBuilder();
  return new Reader(
    { listener, finish: (scan, number) => ({ number, game: listener.finish(scan) }) },
    options,
  );
}

/** Reads each game in turn. A bad game spoils only itself. */
export function readGames(
  input: PgnInput,
  options: ReadOptions = {},
): Generator<GameReading, void, void> {
  return readWhole(gameReader(options), input);
}

/** As `readGames`, for a file of any size. */
export function streamGames(
  stream: PgnStream,
  options: ReadOptions = {},
): AsyncGenerator<GameReading, void, void> {
  return readStream(gameReader(options), stream);
}

/**
 * Every game of a file.
 * @throws PgnError at the first bad one.
 */
export function parseGames(input: PgnInput, options?: ReadOptions): Game[] {
  return Array.from(readGames(input, options), gameOf);
}

/**
 * The first game of a file.
 * @throws PgnError if it is bad, or there is none.
 */
export function parseGame(input: PgnInput, options?: ReadOptions): Game {
  for (const reading of readGames(input, options)) return gameOf(reading);
  throw noGame();
}

export function noGame(): PgnError {
  const place = { game: 1, at: { line: 1, column: 1 }, excerpt: undefined };
  return new PgnError({ code: 'no-game', reason: 'there is no game' }, place);
}

function gameOf({ game, error }: GameReading): Game {
  if (error) throw error;
  return game;
}
