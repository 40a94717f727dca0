// Every runtime has it, but its type comes only with Node's or the DOM's, which we do not assume.
declare const TextDecoder: new (
  label: string,
  options?: { ignoreBOM: boolean },
) => { decode(bytes: Uint8Array, options?: { stream: boolean }): string };

const REPLACEMENT = '\uFFFD';
const LF = 0x0a;
const CR = 0x0d;

/** The kind of UTF-16 that a byte order mark at the start of `bytes` announces, if any. */
export function utf16Kind(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  return undefined;
}

/**
 * The text of a file as people save it: UTF-8 with or without a BOM, UTF-16 with one, or
 * Windows-1252. Line ends stay as they are.
 */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = utf16Kind(bytes);
  if (utf16 !== undefined) return new TextDecoder(utf16).decode(bytes);
  const hasBom = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  const body = hasBom ? bytes.subarray(3) : bytes;
  const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(body);
  return isSound(text, body) ? text : decodeByLine(body);
}

/** Whether each replacement character in `text` was really in `bytes`, and marks no fault. */
function isSound(text: string, bytes: Uint8Array): boolean {
  let byte = -1;
  for (let at = text.indexOf(REPLACEMENT); at >= 0; at = text.indexOf(REPLACEMENT, at + 1)) {
    do byte = bytes.indexOf(0xef, byte + 1);
    while (byte >= 0 && !(bytes[byte + 1] === 0xbf && bytes[byte + 2] === 0xbd));
    if (byte < 0) return false;
  }
  return true;
}

/** Each line is UTF-8 if it can be, as files are often joined from several encodings. */
function decodeByLine(bytes: Uint8Array): string {
  const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });
  const windows = new TextDecoder('windows-1252');
  let text = '';
  for (let start = 0, end = 0; start < bytes.length; start = end) {
    while (end < bytes.length && bytes[end] !== LF && bytes[end] !== CR) end++;
    const line = bytes.subarray(start, ++end);
    const guess = utf8.decode(line);
    // Without `stream`, Node 20 decodes Latin-1 instead, and loses € and curly quotes.
    text += isSound(guess, line) ? guess : windows.decode(line, { stream: true });
  }
  return text;
}
