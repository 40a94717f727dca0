import { readBracket, readPreamble } from './header.js';
import { readDigits, readMove, readNag, readOddity, readSuffix } from './movetext.js';
import { STOPPED, type Scan } from './scan.js';

// What a token is, going by its first byte.
const MOVE = 1;
const DIGITS = 2;
const FILLER = 3;
const COMMENT = 4;
const BRACKET = 5;
const KINDS = new Uint8Array(256);
for (const [kind, firsts] of [
  '',
  'abcdefghKQRBNO',
  '0123456789',
  ' \t\n\v\f\r.',
  '{;',
  '[',
].entries()) {
  for (const first of firsts) KINDS[first.charCodeAt(0)] = kind;
}

/** Reads one game from the start of the source, and leaves in `scan` what it found. */
export function scanGame(scan: Scan): void {
  scan.reset();
  scan.start = scan.stop = readPreamble(scan, scan.source.start);
  if (scan.isGame) {
    readTokens(scan, scan.source.bytes, scan.start);
    if (!scan.isAbandoned) scan.replay.finish();
  }
  scan.source.saw(scan.stop);
}

/** The hot loop. */
function readTokens(scan: Scan, bytes: Uint8Array, at: number): void {
  while (at !== STOPPED) {
    const kind = KINDS[bytes[at]!];
    if (kind === MOVE) at = readMove(scan, bytes, at);
    else if (kind === FILLER) at++;
    else if (kind === DIGITS) at = readDigits(scan, bytes, at);
    else if (kind === COMMENT) at = scan.comment(at);
    else if (kind === BRACKET) at = readBracket(scan, at);
    else at = readPunctuation(scan, at);
  }
}

function readPunctuation(scan: Scan, at: number): number {
  const { source, replay } = scan;
  switch (String.fromCharCode(source.bytes[at]!)) {
    case '(':
      replay.open(at);
      return at + 1;
    case ')':
      replay.close(at);
      return at + 1;
    case '$':
      return readNag(scan, at);
    case '!':
    case '?':
      return readSuffix(scan, at);
    case '}':
      scan.findings.fail(at, { code: 'misplaced-bracket', reason: 'this } closes no comment' });
      return at + 1;
    case '%':
      return source.breaksBefore(at) > 0 ? source.lineEnd(at) : readOddity(scan, at);
    default:
      return readOddity(scan, at);
  }
}
