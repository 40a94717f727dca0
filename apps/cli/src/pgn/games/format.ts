import { formatGame, type WriteOptions } from '@proj/pgn-core';
import type { Context } from '@proj/program';
import { readingAsJson } from './as-json.js';
import { eachGame } from './read.js';

export interface FormatFlags extends WriteOptions {
  readonly json?: boolean;
}

export function format(paths: string[], flags: FormatFlags, context: Context): Promise<void> {
  return eachGame(paths, context, (reading) => {
    if (flags.json) return `${JSON.stringify(readingAsJson(reading, flags))}\n`;
    return reading.game && formatGame(reading.game, flags);
  });
}
