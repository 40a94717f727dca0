import { CR, decode, hasAt, isLineEnd, isSpace, LF, sizeAt } from './bytes.js';

/** How far the scanner may look along a line without telling `saw`. */
export const GLANCE = 256;
const LONGEST_EXCERPT = 8192;

/**
 * The bytes that have come and are not yet read, from `start` to `end`. Zeros follow them, so that
 * a loop over bytes stops there with no test of its own.
 */
export class Source {
  bytes: Uint8Array = new Uint8Array(4 * GLANCE);
  start = 0;
  end = 0;
  /** Whether the scanner came so near `end` that more bytes could change what it found. */
  isStarved = false;

  // Lines are counted apart from scanning, up to `counted`.
  private counted = 0;
  private line = 1;
  private column = 1;
  private lineStart = 0;

  append(chunk: Uint8Array): void {
    this.countTo(this.start);
    // The line so far is kept for an excerpt; at the least, the one byte that says it has begun.
    const isShortLine = this.lineStart >= 0 && this.start - this.lineStart < LONGEST_EXCERPT;
    const dropped = Math.max(0, (isShortLine ? this.lineStart : this.start) - 1);
    const kept = this.end - dropped;
    const needed = kept + chunk.length + GLANCE;
    if (needed > this.bytes.length) {
      const larger = new Uint8Array((needed + (needed >> 1) + 3) & ~3);
      larger.set(this.bytes.subarray(dropped, this.end));
      this.bytes = larger;
    } else if (dropped > 0) {
      this.bytes.copyWithin(0, dropped, this.end);
    }
    this.bytes.set(chunk, kept);
    this.start -= dropped;
    this.counted -= dropped;
    this.lineStart -= dropped;
    this.cutAt(kept + chunk.length);
  }

  cutAt(end: number): void {
    this.end = end;
    this.bytes.fill(0, end, end + GLANCE);
  }

  /** Notes that the scanner's findings depend on the bytes up to `at`. */
  saw(at: number): void {
    const { end } = this;
    if (at >= end || (at >= end - GLANCE && !isLineEnd(this.bytes[end - 1]))) this.isStarved = true;
  }

  text(start: number, end: number): string {
    return decode(this.bytes, start, end);
  }

  startsLine(at: number): boolean {
    return at === 0 || isLineEnd(this.bytes[at - 1]);
  }

  /** Where the line that holds `at` ends, or `most` if that comes first. */
  lineEnd(at: number, most: number = this.end): number {
    const { bytes } = this;
    const end = Math.min(most, this.end);
    while (at < end && !isLineEnd(bytes[at])) at++;
    return at;
  }

  pastSpaces(at: number): number {
    while (isSpace(this.bytes[at]!)) at++;
    return at;
  }

  /** How many lines end in the white space just before `at`: 2 or more is a blank line. */
  breaksBefore(at: number): number {
    let breaks = 0;
    for (let before = at - 1; before >= this.start && isSpace(this.bytes[before]!); before--) {
      if (this.breaksAt(before)) breaks++;
    }
    return breaks;
  }

  /** The line and column of `at`, which is no earlier than any asked for before. */
  placeOf(at: number): { line: number; column: number } {
    this.countTo(at);
    return { line: this.line, column: this.column };
  }

  /** The line of the last place asked for. */
  excerpt(): string | undefined {
    if (this.lineStart < 0) return undefined;
    const end = this.lineEnd(this.counted, this.lineStart + LONGEST_EXCERPT);
    if (end >= this.lineStart + LONGEST_EXCERPT) return undefined;
    return this.text(this.lineStart, end).replaceAll('\ufeff', '');
  }

  private breaksAt(at: number): boolean {
    const byte = this.bytes[at];
    return byte === CR || (byte === LF && this.bytes[at - 1] !== CR);
  }

  private countTo(end: number): void {
    const { bytes, counted } = this;
    if (end <= counted) return;
    this.line += countBreaks(bytes, counted, end);
    let from = end;
    while (from > counted && !isLineEnd(bytes[from - 1])) from--;
    if (from > counted) {
      this.lineStart = from;
      this.column = 1;
    }
    this.column += widthOf(bytes, from, end);
    this.counted = end;
  }
}

/** The length that these bytes have as a string, in UTF-8 or not, byte order marks aside. */
function widthOf(bytes: Uint8Array, start: number, end: number): number {
  let width = 0;
  for (let at = start, size; at < end; at += size) {
    size = sizeAt(bytes, at);
    if (size !== 3 || !hasAt(bytes, at, '\xef\xbb\xbf')) width += size === 4 ? 2 : 1;
  }
  return width;
}

/** CR, LF and CRLF each count once. Four bytes are tried at a time, as few are line ends. */
function countBreaks(bytes: Uint8Array, start: number, end: number): number {
  const words = new Int32Array(bytes.buffer);
  let breaks = 0;
  for (let index = start >> 2, last = (end + 3) >> 2; index < last; index++) {
    const word = words[index]!;
    const holdsControl = ((word - 0x0e0e0e0e) & ~word & 0x80808080) !== 0;
    if (!holdsControl) continue;
    for (
      let at = Math.max(start, index * 4), stop = Math.min(end, index * 4 + 4);
      at < stop;
      at++
    ) {
      const byte = bytes[at];
      if (byte === CR || (byte === LF && (at === 0 || bytes[at - 1] !== CR))) breaks++;
    }
  }
  return breaks;
}
