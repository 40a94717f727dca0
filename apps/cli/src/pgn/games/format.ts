import { formatGame, gameToJson, type GameReading, type WriteOptions } from '@proj/pgn-core';
import type { Context } from '@proj/program';
import { errorAsJson } from '../inputs.js';
import { eachGame } from './read.js';

export interface FormatFlags extends WriteOptions {
  readonly json?: boolean;
  readonly openings?: boolean;
}

export async function format(paths: string[], flags: FormatFlags, context: Context): Promise<void> {
  const openings = flags.openings ? await import('./openings.js') : undefined;
  await eachGame(paths, context, (reading) => {
    if (reading.game) openings?.tagOpening(reading.game);
    if (flags.json) return `${JSON.stringify(readingAsJson(reading, flags))}\n`;
    return reading.game && formatGame(reading.game, flags);
  });
}

function readingAsJson({ number, game, error }: GameReading, keep: WriteOptions): object {
  const head = { version: 1, game: number };
  return error ? { ...head, error: errorAsJson(error) } : { ...head, ...gameToJson(game, keep) };
}
