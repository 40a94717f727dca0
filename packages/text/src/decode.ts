// All decoding is the library's, which follows the WHATWG Encoding Standard. Only the label is ours.
import { getBOMEncoding, legacyHookDecode, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { utf8toString } from '@exodus/bytes/utf8.js';

const LF = 0x0a;
const CR = 0x0d;

/**
 * The text of a file. A byte order mark decides its encoding, and otherwise `label` does. With
 * neither, each line is labelled UTF-8 if it is that and Windows-1252 if not, because PGN files are
 * often joined from both. Line ends stay as they are.
 */
export function decodeText(
  bytes: Uint8Array,
  label: string | undefined = labelOfWhole(bytes),
): string {
  if (label !== undefined) return legacyHookDecode(bytes, label);
  let text = '';
  for (const line of linesOf(bytes)) {
    text += decodeText(line, isUtf8(line) ? 'utf-8' : 'windows-1252');
  }
  return text;
}

/** The encoding that a byte order mark at the start of `bytes` announces, if there is one. */
export function markedEncoding(bytes: Uint8Array): string | undefined {
  return getBOMEncoding(bytes) ?? undefined;
}

export interface StreamDecoder {
  decode(bytes?: Uint8Array, options?: { stream: boolean }): string;
}

/**
 * For bytes that come in pieces, which may end inside a character and so cannot go to `decodeText`.
 * A byte order mark stays in the text.
 */
export function streamDecoder(label: string, options?: { fatal: boolean }): StreamDecoder {
  // The library takes this type from Node's or the DOM's declarations, which we do not assume.
  const Decoder = TextDecoder as new (label: string, options: object) => StreamDecoder;
  return new Decoder(label, { ...options, ignoreBOM: true });
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    utf8toString(bytes);
    return true;
  } catch {
    return false;
  }
}

/** A mark of UTF-8 is not enough, since it speaks only for the first of several joined files. */
function labelOfWhole(bytes: Uint8Array): string | undefined {
  const marked = markedEncoding(bytes) ?? 'utf-8';
  return marked !== 'utf-8' || isUtf8(bytes) ? marked : undefined;
}

/** Each line with its end. A mark of UTF-8 is left out, so that it does not overrule a label. */
function* linesOf(bytes: Uint8Array): Generator<Uint8Array> {
  let start = markedEncoding(bytes) === 'utf-8' ? 3 : 0;
  for (let at = start; at < bytes.length; at++) {
    if (bytes[at] !== LF && bytes[at] !== CR) continue;
    yield bytes.subarray(start, at + 1);
    start = at + 1;
  }
  yield bytes.subarray(start);
}
