// The departures that are in well-formed tokens, or in no one token. The rest are noted as they
// are forgiven.
import { quote } from '@proj/text';
import {
  EMPTY_VARIATION,
  kindOf,
  MISSPELLED_MOVE,
  NAG_TOO_LARGE,
  NULL_MOVE,
  WHITE,
  WHITES_NUMBER_FOR_BLACK,
  WRONG_NUMBER,
} from '../core/codes.js';
import { core } from '../core/core.js';
import { parseResult } from '../notation/result.js';
import { bareSan, formatSan } from '../notation/san.js';
import { hasAt, isLineEnd, latin1 } from './bytes.js';
import type { Findings } from './findings.js';
import { lintTags } from './lint-tags.js';
import type { Scan } from './scan.js';
import type { Source } from './source.js';

const LONGEST_LINE = 255;

interface Event {
  readonly event: number;
  readonly value: number;
  readonly start: number;
  readonly end: number;
}

/** Words a departure that the core has logged. */
export function lintEvent(source: Source, findings: Findings, logged: Event): void {
  const { event, value, start, end } = logged;
  switch (event) {
    case MISSPELLED_MOVE:
      return lintMove(source, findings, logged);
    case WRONG_NUMBER:
      return findings.depart(
        start,
        'move-number',
        `this is move ${end}, not ${numberAt(source, start)}`,
      );
    case WHITES_NUMBER_FOR_BLACK:
      return findings.depart(start, 'move-number', `"${value}." should be ${value}... for Black`);
    case NAG_TOO_LARGE:
      return findings.depart(start, 'annotation', `$${value} is past $255`);
    case EMPTY_VARIATION:
      return findings.depart(start, 'variation', 'the variation has no moves');
  }
}

/** The core cannot hold every number that may be written. */
const numberAt = (source: Source, at: number): number =>
  Number.parseInt(latin1(source.bytes, at, at + 24), 10);

function lintMove(source: Source, findings: Findings, { value: move, start, end }: Event): void {
  const san = bareSan(move);
  if (kindOf(move) === NULL_MOVE) {
    findings.depart(start, 'null-move', 'the standard has no null move');
  } else if (end - start !== san.length || !hasAt(source.bytes, start, san)) {
    findings.depart(start, 'move-spelling', `${quote(source.text(start, end))} should be ${san}`);
  }
  const mark = /^[+#]*(?![-=/])/.exec(latin1(source.bytes, end, end + 3))?.[0] ?? '';
  if (san + mark !== formatSan(move)) {
    findings.depart(start, 'check-mark', `"${san}${mark}" should be ${formatSan(move)}`);
  }
}

/** To be called once a game has been scanned. */
export function lintWhole(scan: Scan): void {
  lintTags(scan);
  lintResult(scan);
  lintLines(scan);
}

function lintLines({ source, findings, start, stop }: Scan): void {
  for (let at = start; (at = core.findLongLine(at, stop, LONGEST_LINE)) >= 0;) {
    const end = source.lineEnd(at, stop);
    // The core counts bytes, and the limit is on characters.
    if (end - at > 3 * LONGEST_LINE || source.text(at, end).length > LONGEST_LINE) {
      findings.depart(at, 'long-line', `the line is over ${LONGEST_LINE} characters long`);
    }
    at = end + 1;
  }
}

function lintResult(scan: Scan): void {
  const { source, tags, findings, marker, markerOffset } = scan;
  if (marker === undefined) {
    let end = scan.stop;
    while (end > scan.start && isLineEnd(source.bytes[end - 1])) end--;
    return findings.depart(end, 'result', 'the moves do not end with a result');
  }
  const tag = tags.find('Result');
  const tagged = tag && parseResult(tags.valueOf(tag));
  if (tagged && tagged !== marker) {
    findings.depart(markerOffset, 'result', `the Result tag says ${tagged}, not ${marker}`);
  }
  if (marker === '*' || findings.fault || core.hasLegalMove(core.replayBoard())) return;
  const { inCheck, turn } = scan.replay.board;
  const onBoard = !inCheck ? '1/2-1/2' : turn === WHITE ? '0-1' : '1-0';
  if (onBoard !== marker) {
    const reason = `the game ends in ${inCheck ? 'mate' : 'stalemate'}, so ${marker} should be ${onBoard}`;
    findings.depart(markerOffset, 'result', reason);
  }
}
