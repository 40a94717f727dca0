import { PgnError } from '../errors.js';
import type { Game } from '../tree/game.js';
import { readStream, readWhole, type PgnStream, type PushReader } from './feed.js';
import { Reader, type BadGame, type PgnInput, type ReadOptions } from './reader.js';
import type { Scan } from './scan.js';
import { scanGame } from './scanner.js';
import { selectionOf, type SelectOptions } from './selection.js';
import { TreeBuilder } from './tree-builder.js';

/** How to read games, and which. */
export interface GameOptions extends ReadOptions, SelectOptions {}

/** A game that was read whole. */
export interface GoodGame {
  /** Its number in the file, from 1. */
  readonly number: number;
  readonly game: Game;
  readonly error?: undefined;
  readonly partial?: undefined;
}

/** A game that could not be read, with as much of it as could. */
export interface PartialGame extends BadGame {
  readonly game?: undefined;
  /** All its tags, and the moves and annotations that come before the error. */
  readonly partial: Game;
}

/** A `game`, or its `error` and the `partial` game before that. */
export type GameReading = GoodGame | PartialGame;

function gameReader(options: GameOptions): Reader<GameReading> {
  const selection = selectionOf(options);
  const builder = new TreeBuilder();
  return new Reader<GameReading>(
    {
      // A selection may drop most games, so it is asked first, and a game kept is scanned again.
      listener: selection ? undefined : builder,
      keepsComments: true,
      sought: selection?.sought,
      ofSoundGame(scan, number) {
        if (selection && !selection.keeps(scan, number)) return undefined;
        if (selection) scanGame(scan, builder);
        return { number, game: builder.finish(scan) };
      },
      ofBadGame: (scan, bad) => ({ ...bad, partial: partialGame(scan) }),
    },
    options,
  );
}

/** The place of a fault may be known only long after it, so the tree is built again up to there. */
function partialGame(scan: Scan): Game {
  const builder = new TreeBuilder(scan.findings.faultOffset);
  scanGame(scan, builder);
  return builder.finish(scan);
}

/** Reads each game in turn. A bad game spoils only itself. */
export function readGames(
  input: PgnInput,
  options: GameOptions = {},
): Generator<GameReading, void, void> {
  return readWhole(gameReader(options), input);
}

/** As `readGames`, for a file of any size. */
export function streamGames(
  stream: PgnStream,
  options: GameOptions = {},
): AsyncGenerator<GameReading, void, void> {
  return readStream(gameReader(options), stream);
}

/** As `streamGames` with no promises: for event handlers, and for sharing a file among threads. */
export function createGameReader(options: GameOptions = {}): PushReader<GameReading> {
  return gameReader(options);
}

/**
 * Every game of a file.
 * @throws PgnError at the first bad one.
 */
export function parseGames(input: PgnInput, options?: GameOptions): Game[] {
  return Array.from(readGames(input, options), gameOf);
}

/**
 * The first game of a file.
 * @throws PgnError if it is bad, or there is none.
 */
export function parseGame(input: PgnInput, options?: GameOptions): Game {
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
