// Tags as people mistype them, and how to tell a tag from other text in brackets.
import { latin1, OPEN_BRACKET, QUOTE, SPACE } from './bytes.js';
import type { Source } from './source.js';
import { KNOWN_TAGS } from './tag-names.js';

/** Where a tag pair and its parts lie in the source. */
export interface TagSpan {
  readonly start: number;
  readonly nameStart: number;
  readonly nameEnd: number;
  readonly valueStart: number;
  readonly valueEnd: number;
  readonly end: number;
  /** How it breaks the standard's syntax, if it does. */
  readonly flaw: string | undefined;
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

export function readUntidyTag(source: Source, start: number): TagSpan | undefined {
  const text = textFrom(source, start);
  const [head, opening = '', name = '', colon] = HEAD.exec(text) ?? [];
  if (head === undefined) return undefined;
  valuePatterns ??= VALUES.map(([pattern]) => new RegExp(`^${pattern}`));
  for (const [index, pattern] of valuePatterns.entries()) {
    const [whole, quote = '', value = ''] = pattern.exec(text.slice(head.length)) ?? [];
    if (whole === undefined) continue;
    const nameStart = start + opening.length;
    const valueStart = start + head.length + quote.length;
    let flaw = VALUES[index]![1];
    if (colon) flaw ??= `has "${colon}" after its name`;
    if (/\W/.test(name)) flaw ??= 'has more than letters, digits and _ in its name';
    return {
      start,
      nameStart,
      nameEnd: nameStart + name.length,
      valueStart,
      valueEnd: valueStart + value.length,
      end: start + head.length + whole.length,
      flaw,
    };
  }
  return undefined;
}

/** As much as one tag could be: a few lines, up to the next that starts with `[`. */
function textFrom(source: Source, start: number): string {
  let end = start;
  for (let lines = 0; lines < UNTIDY_LINES; lines++) {
    end = source.pastSpaces(source.lineEnd(end, start + UNTIDY_BYTES));
    if (source.bytes[end] === OPEN_BRACKET) break;
  }
  source.saw(end);
  return latin1(source.bytes, start, Math.min(end, start + UNTIDY_BYTES));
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
  while (/\w/.test(String.fromCharCode(bytes[end]!))) end++;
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
