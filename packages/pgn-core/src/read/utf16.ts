import { markedEncoding, streamDecoder, type StreamDecoder } from '@proj/text';
import { encodeUtf8, hasAt, OPEN_BRACKET } from './bytes.js';

/** The kind of UTF-16 that starts here, going by its byte order mark or its zeros. */
export function utf16At(bytes: Uint8Array, at: number, end: number): string | undefined {
  if (bytes[at]! >= 0xfe) return markedEncoding(bytes.subarray(at));
  if ((bytes[at] !== 0 && bytes[at + 1] !== 0) || at + 4 > end) return undefined;
  const zeros = [0, 1, 2, 3].map((index) => (bytes[at + index] === 0 ? '0' : 'x')).join('');
  return zeros === 'x0x0' ? 'utf-16le' : zeros === '0x0x' ? 'utf-16be' : undefined;
}

const NARROW_TAG = '[Event';

/** Turns UTF-16 into UTF-8, up to where a file in another encoding has been joined on. */
export class Utf16Run {
  isOver = false;
  private readonly decoder: StreamDecoder;
  private held = new Uint8Array();

  constructor(kind: string) {
    this.decoder = streamDecoder(kind);
  }

  convert(chunk: Uint8Array, isLast: boolean): Uint8Array {
    const bytes = joined(this.held, chunk);
    let narrow = bytes.indexOf(OPEN_BRACKET);
    while (narrow >= 0 && !hasAt(bytes, narrow, NARROW_TAG)) {
      narrow = bytes.indexOf(OPEN_BRACKET, narrow + 1);
    }
    this.isOver = narrow >= 0;
    const ready = isLast ? bytes.length : Math.max(0, bytes.length - NARROW_TAG.length);
    const end = this.isOver ? narrow : ready;
    this.held = bytes.slice(end);
    const stream = !isLast && !this.isOver;
    const converted = encodeUtf8(this.decoder.decode(bytes.subarray(0, end), { stream }));
    return this.isOver ? joined(converted, this.held) : converted;
  }
}

function joined(first: Uint8Array, second: Uint8Array): Uint8Array {
  const both = new Uint8Array(first.length + second.length);
  both.set(first);
  both.set(second, first.length);
  return both;
}
