import {
  BACKSLASH,
  byteSet,
  CLOSE_BRACKET,
  isLineEnd,
  latin1,
  OPEN_BRACKET,
  QUOTE,
  SPACE,
} from './bytes.js';
import type { Source } from './source.js';

/** The seven tags that the standard asks of every game, in its order. */
export const ROSTER: readonly string[] = 'Event Site Date Round White Black Result'.split(' ');
/** The tags that the reader and writer act on, whatever their case. */
export const KNOWN_TAGS: readonly string[] = [...ROSTER, 'FEN', 'SetUp', 'Variant'];

/** Where a tag pair and its parts lie in the source. */
export class TagSpan {
  start = 0;
  nameStart = 0;
  nameEnd = 0;
  valueStart = 0;
  valueEnd = 0;
  end = 0;
  /** How it breaks the standard's syntax, if it does. */
  flaw: string | undefined = undefined;
}

/** The tags of the game being read. Nothing is decoded until it is asked for. */
export class TagList {
  count = 0;
  /** Reused from game to game; the first `count` are this game's. */
  readonly spans: TagSpan[] = [];
  private readonly source: Source;

  constructor(source: Source) {
    this.source = source;
  }

  /** Reads the tag pair at `at` into the next free span, without counting it. */
  read(at: number): TagSpan | undefined {
    if (this.count === this.spans.length) this.spans.push(new TagSpan());
    const tag = this.spans[this.count]!;
    tag.start = at;
    tag.flaw = undefined;
    return readTidyTag(this.source.bytes, tag) || readUntidyTag(this.source, tag) ? tag : undefined;
  }

  /** The last tag with this name, in any case. */
  find(name: string): TagSpan | undefined {
    const { bytes } = this.source;
    for (let index = this.count - 1; index >= 0; index--) {
      const tag = this.spans[index]!;
      if (tag.nameEnd - tag.nameStart !== name.length) continue;
      let same = 0;
      while (
        same < name.length &&
        (bytes[tag.nameStart + same]! | 32) === (name.charCodeAt(same) | 32)
      )
        same++;
      if (same === name.length) return tag;
    }
    return undefined;
  }

  haveSameName(a: TagSpan, b: TagSpan): boolean {
    const { bytes } = this.source;
    let left = a.nameEnd - a.nameStart;
    if (left !== b.nameEnd - b.nameStart) return false;
    while (left > 0 && bytes[a.nameStart + left - 1] === bytes[b.nameStart + left - 1]) left--;
    return left === 0;
  }

  nameOf(tag: TagSpan): string {
    return this.source.text(tag.nameStart, tag.nameEnd);
  }

  valueOf(tag: TagSpan): string {
    return unescaped(this.source.text(tag.valueStart, tag.valueEnd));
  }
}

/** A tag's value, with its escapes undone and on one line. */
export function unescaped(value: string): string {
  if (!/[\\\r\n]/.test(value)) return value;
  const lines = value.split(/[\r\n]+/);
  const joined = lines.length > 1 ? lines.map((line) => line.trim()).join(' ') : value;
  return joined.replace(/\\(["\\])/g, '$1');
}

const IN_NAME = byteSet(/\w/);
const IN_VALUE = byteSet(/[^"\\\r\n\0]/);

/** `[Name "value"]`, just so. */
function readTidyTag(bytes: Uint8Array, tag: TagSpan): boolean {
  let at = (tag.nameStart = tag.start + 1);
  while (IN_NAME[bytes[at]!] === 1) at++;
  if (at === tag.nameStart || bytes[at] !== SPACE || bytes[at + 1] !== QUOTE) return false;
  tag.nameEnd = at;
  for (tag.valueStart = at += 2; ; at += 2) {
    while (IN_VALUE[bytes[at]!] === 1) at++;
    if (bytes[at] !== BACKSLASH || isLineEnd(bytes[at + 1])) break;
  }
  tag.valueEnd = at;
  tag.end = at + 2;
  return bytes[at] === QUOTE && bytes[at + 1] === CLOSE_BRACKET;
}

// These patterns see a character for each byte: \xc2\xa0 is a no-break space in UTF-8.
const GAP = String.raw`(?:[ \t\r\n]|\xc2?\xa0|\xe2\x80[\x80-\x8b\xaf]){0,80}`;
const ANY_QUOTE = String.raw`(?:["'\x84\x93\x94]|\xe2\x80[\x98-\x9e]|&quot;)`;
const NAME = String.raw`\w+ \w+(?= "[^"]*"\])|(?:[^\s"'&:=[\]%#/\x80-\xff]|[\xc3-\xe1\xe3-\xff][\x80-\xbf]{0,2})+`;
const HEAD = new RegExp(String.raw`^(\[${GAP})(${NAME})${GAP}([:=]?)${GAP}`);
const VALUES: readonly (readonly [string, flaw: string | undefined])[] = [
  [String.raw`(")((?:[^"\\\r\n]|\\.)*)"${GAP}\]`, undefined],
  [String.raw`(")(.*?)"${GAP}\]`, 'has a quote or backslash that is not escaped'],
  [String.raw`(")(.*?)"[ \t]{0,80}(?=[\r\n]|$)`, 'has no closing ]'],
  [String.raw`(${ANY_QUOTE})(.*?)${ANY_QUOTE}${GAP}\]`, 'is not in straight double quotes'],
  [String.raw`(")(.*?)\](?=[ \t]{0,80}(?:[\r\n]|$))`, 'has no closing quote'],
  [String.raw`(")([^"[\]]*)"${GAP}\]`, 'has a line break in its value'],
  [String.raw`()(?!")(.*?)(?:(?<!".*)")?[ \t]{0,80}\]`, 'has no quotes round its value'],
];
const UNTIDY_LINES = 6;
const UNTIDY_BYTES = 2048;
let valuePatterns: RegExp[] | undefined;

function readUntidyTag(source: Source, tag: TagSpan): boolean {
  let end = tag.start;
  for (
    let lines = 0;
    lines < UNTIDY_LINES && (lines === 0 || source.bytes[end] !== OPEN_BRACKET);
    lines++
  ) {
    end = source.pastSpaces(source.lineEnd(end, tag.start + UNTIDY_BYTES));
  }
  source.saw(end);
  const text = latin1(source.bytes, tag.start, Math.min(end, tag.start + UNTIDY_BYTES));
  const [head, opening = '', name = '', colon] = HEAD.exec(text) ?? [];
  if (head === undefined) return false;
  tag.nameStart = tag.start + opening.length;
  tag.nameEnd = tag.nameStart + name.length;
  valuePatterns ??= VALUES.map(([pattern]) => new RegExp(`^${pattern}`));
  return valuePatterns.some((pattern, index) => {
    const [whole, quote = '', value = ''] = pattern.exec(text.slice(head.length)) ?? [];
    if (whole === undefined) return false;
    tag.valueStart = tag.start + head.length + quote.length;
    tag.valueEnd = tag.valueStart + value.length;
    tag.end = tag.start + head.length + whole.length;
    tag.flaw = VALUES[index]![1];
    if (colon) tag.flaw ??= `has "${colon}" after its name`;
    if (/\W/.test(name)) tag.flaw ??= 'has more than letters, digits and _ in its name';
    return true;
  });
}

const TAG_START = new RegExp(
  String.raw`^\[${GAP}(?:[a-z]\w*${GAP}[:=]?${GAP}${ANY_QUOTE}|(?:${KNOWN_TAGS.join('|')})[ \t:=])`,
  'i',
);

/** Whether a game could start here: with a quoted tag, or a well-known one. */
export function startsTag(source: Source, at: number): boolean {
  const { bytes } = source;
  if (bytes[at] !== OPEN_BRACKET) return false;
  let end = at + 1;
  while (IN_NAME[bytes[end]!] === 1) end++;
  if (end > at + 1 && bytes[end] === SPACE && bytes[end + 1] === QUOTE) return true;
  source.saw(Math.max(end, at + 64));
  return TAG_START.test(latin1(bytes, at, at + 64));
}

/** The first tag that opens a line, from `at` up to `end`; or -1. */
export function findTagLine(source: Source, at: number, end: number): number {
  for (; (at = source.lineEnd(at, end)) < end;) {
    at = source.pastSpaces(at);
    if (source.bytes[at] === 0xef) at += 3; // a byte order mark
    if (at < end && startsTag(source, at)) return at;
  }
  return -1;
}
