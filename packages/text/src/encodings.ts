// Importing this entry gives `decodeText` the library's multi-byte encodings, such as Shift_JIS.
// Their tables are large, so it stands apart and is loaded only when a user names an encoding.
import { normalizeEncoding } from '@exodus/bytes/encoding.js';

/** The standard label for a name such as `cp1251` or `latin2`, or undefined if it is unknown. */
export function encodingNamed(name: string): string | undefined {
  const label = normalizeEncoding(name);
  // The standard gives this label to a few encodings that it refuses to read.
  return label === null || label === 'replacement' ? undefined : label;
}
