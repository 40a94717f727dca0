// The part of a game that comes before its moves: any text above it, and its tags.
import { quote } from '@proj/text';
import { hasAt, OPEN_BRACE, PERCENT, SEMICOLON } from './bytes.js';
import { TAG_LIMIT } from './limits.js';
import { glance, LITTER } from './odd-tokens.js';
import { readOddity } from './movetext.js';
import { isMovetext, pastStrayText } from './preamble.js';
import type { Scan } from './scan.js';
import { startsTag, type TagSpan } from './tags.js';
import { utf16At } from './utf16.js';

/** Sets `scan.isGame` if a game starts where this stops. */
export function readPreamble(scan: Scan, at: number): number {
  const { source, findings } = scan;
  for (; (at = source.pastSpaces(at)) < source.end;) {
    const byte = source.bytes[at];
    if (utf16At(source.bytes, at, source.end)) return at;
    if (byte === OPEN_BRACE || byte === SEMICOLON) {
      at = scan.comment(at);
      if (findings.fault) return at;
      continue;
    }
    if ((scan.isGame = startsTag(source, at))) return at;
    if (scan.givesUpAt(at)) return at;
    const [text, offsets] = glance(source, at, 12);
    const litter = LITTER.exec(text);
    if (byte === PERCENT) {
      if (!source.startsLine(at)) findings.depart(at, 'stray-text', 'a % must start its line');
      at = source.lineEnd(at);
    } else if (litter) {
      const end = offsets[litter[0].length]!;
      const isBom = byte === 0xef;
      const what = isBom ? 'a byte order mark' : quote(source.text(at, end));
      findings.depart(at, 'character', `${what} is not PGN`);
      for (at = end; source.bytes[at] === 0 && at < source.end;) at++;
    } else if ((scan.isGame = isMovetext(source, at, !scan.followsTags))) {
      return at;
    } else {
      findings.depart(at, 'stray-text', 'this text is not part of a game');
      if (scan.strayOffset < 0) scan.strayOffset = at;
      at = pastStrayText(source, at);
    }
  }
  return at;
}

/** Reads what starts with `[`: this game's tag, the next game's, or neither. */
export function readBracket(scan: Scan, at: number): number {
  const { source, tags, findings } = scan;
  if (scan.replay.hasBegun) return startsTag(source, at) ? scan.stopAt(at) : readAside(scan, at);
  const tag = tags.read(at);
  if ((tag === undefined || tag.flaw !== undefined) && scan.givesUpAt(at)) return scan.stopAt(at);
  if (tag === undefined) {
    if (/^\[[%#/]/.test(source.text(at, at + 2))) return readAside(scan, at);
    const hint = 'a tag looks like [Event "Spring Open"]';
    findings.fail(at, { code: 'bad-tag', reason: 'this tag cannot be read', hint });
    return source.lineEnd(at);
  }
  if (opensNextGame(scan, tag)) return scan.stopAt(at);
  if (tags.count < TAG_LIMIT) tags.count++;
  else findings.fail(at, { code: 'over-limit', reason: `the game has over ${TAG_LIMIT} tags` });
  return tag.end;
}

/**
 * A game may be tags and nothing else. The next shows itself by saying a tag again after a blank
 * line, or by saying the first two again.
 */
function opensNextGame({ source, tags }: Scan, tag: TagSpan): boolean {
  if (source.breaksBefore(tag.start) > 1) return tags.find(tags.nameOf(tag)) !== undefined;
  if (tags.count < 2 || !tags.haveSameName(tag, tags.spans[0]!)) return false;
  const next = source.pastSpaces(tag.end);
  source.saw(next);
  return hasAt(source.bytes, next, `[${tags.nameOf(tags.spans[1]!)} `);
}

/** A command such as `[%clk 0:05:00]` that has lost its braces. */
function readAside(scan: Scan, at: number): number {
  const [text, offsets] = glance(scan.source, at, 80);
  const command = text.startsWith('[%') ? text.indexOf(']') : -1;
  if (command < 0) return readOddity(scan, at);
  const end = offsets[command + 1]!;
  scan.findings.depart(at, 'annotation', 'a command should be in braces');
  scan.listener?.comment(at, end);
  return end;
}
