import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The path of pgn-extract. Where it is not installed, says so and gives undefined. */
export function findPgnExtract() {
  // Debian keeps it in a folder that is not on every PATH.
  const path = [...process.env.PATH.split(delimiter), '/usr/games']
    .map((folder) => join(folder, 'pgn-extract'))
    .find((file) => existsSync(file));
  if (!path) console.log('pgn-extract is not installed, so it is left out.\n');
  return path;
}
