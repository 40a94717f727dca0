// The entry `@proj/pgn-core/node`: the one function that needs a file system.
import { readFileSync } from 'node:fs';
import { decodeText } from '@proj/text';

/** The text of a PGN file, whether it was saved as UTF-8, UTF-16 or Windows-1252. */
export function loadGameFile(path: string): string {
  return decodeText(readFileSync(path));
}
