import { quote } from '@proj/text';
import { parseResult } from '../notation/result.js';
import { bareSan, checkMark } from '../notation/san.js';
import type { Board } from '../rules/board.js';
import { kindOf, NULL_MOVE, WHITE } from '../rules/codes.js';
import { hasLegalMove } from '../rules/moves.js';
import { hasAt, isLineEnd, latin1 } from './bytes.js';
import type { Findings } from './findings.js';
import type { Listener } from './listener.js';
import type { Scan } from './scan.js';
import type { Source } from './source.js';
import { KNOWN_TAGS, ROSTER } from './tags.js';

const LONGEST_LINE = 255;

const TAG_FORMS = new Map<string, readonly [RegExp, string]>([
  ['Date', [/^[\d?]{4}\.(\?\?|0[1-9]|1[0-2])\.(\?\?|0[1-9]|[12]\d|3[01])$/, 'YYYY.MM.DD']],
  ['Result', [/^(1-0|0-1|1\/2-1\/2|\*)$/, '1-0, 0-1, 1/2-1/2 or *']],
  ['SetUp', [/^[01]$/, '0 or 1']],
]);

/** Finds the departures that the scanner passes without noticing, and tells `next` all it hears. */
export class Linter implements Listener {
  constructor(
    private readonly source: Source,
    private readonly findings: Findings,
    private readonly next: Listener | undefined,
  ) {}

  begin(): void {
    this.next?.begin();
  }

  move(move: number, start: number, end: number): void {
    const { source, findings } = this;
    const san = bareSan(move);
    if (kindOf(move) === NULL_MOVE) {
      findings.depart(start, 'null-move', 'the standard has no null move');
    } else if (end - start !== san.length || !hasAt(source.bytes, start, san)) {
      findings.depart(start, 'move-spelling', `${quote(source.text(start, end))} should be ${san}`);
    }
    const after = source.bytes[end]! > 0x20 ? latin1(source.bytes, end, end + 3) : '';
    const mark = after && (/^[+#]*(?![-=/])/.exec(after)?.[0] ?? '');
    if (mark !== checkMark(move)) {
      findings.depart(start, 'check-mark', `"${san}${mark}" should be ${san}${checkMark(move)}`);
    }
    this.next?.move(move, start, end);
  }

  moveNumber(value: number, start: number, board: Board): void {
    if (value !== board.moveNumber) {
      this.findings.depart(start, 'move-number', `this is move ${board.moveNumber}, not ${value}`);
    }
    this.next?.moveNumber(value, start, board);
  }

  comment(start: number, end: number): void {
    this.next?.comment(start, end);
  }

  nag(value: number, start: number): void {
    if (value > 255) this.findings.depart(start, 'annotation', `$${value} is past $255`);
    this.next?.nag(value, start);
  }

  openVariation(): void {
    this.next?.openVariation();
  }

  closeVariation(): void {
    this.next?.closeVariation();
  }

  checkWhole(scan: Scan): void {
    checkTags(scan);
    checkResult(scan);
    for (let at = scan.start; at < scan.stop; at++) {
      const end = this.source.lineEnd(at, scan.stop);
      if (end - at > LONGEST_LINE && this.source.text(at, end).length > LONGEST_LINE) {
        this.findings.depart(at, 'long-line', `the line is over ${LONGEST_LINE} characters long`);
      }
      at = end;
    }
  }
}

function checkTags({ tags, findings, source, start }: Scan): void {
  const seen = new Set<string>();
  for (const tag of tags.spans.slice(0, tags.count)) {
    const name = tags.nameOf(tag);
    const known = KNOWN_TAGS.find((other) => other.toLowerCase() === name.toLowerCase()) ?? name;
    const written = source.text(tag.valueStart, tag.valueEnd);
    const [form, description] = TAG_FORMS.get(known) ?? [];
    const flaws = [
      tag.flaw,
      known !== name && `should be named ${known}`,
      !tag.flaw &&
        /\\/.test(written.replace(/\\["\\]/g, '')) &&
        'has a backslash that is not escaped',
      !tag.flaw && /\p{Cc}/u.test(written) && 'has a control character in its value',
    ];
    for (const flaw of flaws) {
      if (flaw) findings.depart(tag.start, 'tag-syntax', `the ${name} tag ${flaw}`);
    }
    if (form && !form.test(written)) {
      findings.depart(
        tag.start,
        'tag-value',
        `${known} ${quote(written)} should be ${description}`,
      );
    }
    if (seen.has(known)) findings.depart(tag.start, 'repeated-tag', `the ${name} tag is repeated`);
    seen.add(known);
  }
  const missing = ROSTER.filter((name) => !seen.has(name));
  if (missing.length > 0) findings.depart(start, 'missing-tag', `no tag for ${missing.join(', ')}`);
  const [fen, setUp] = [tags.find('FEN'), tags.find('SetUp')];
  const isSetUp = setUp !== undefined && tags.valueOf(setUp) === '1';
  if (fen && !isSetUp) findings.depart(fen.start, 'fen', 'a FEN tag needs [SetUp "1"]');
  if (!fen && isSetUp) findings.depart(setUp.start, 'fen', '[SetUp "1"] needs a FEN tag');
}

function checkResult(scan: Scan): void {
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
  const { board } = scan.replay;
  if (marker === '*' || findings.fault || hasLegalMove(board)) return;
  const onBoard = !board.inCheck ? '1/2-1/2' : board.turn === WHITE ? '0-1' : '1-0';
  if (onBoard !== marker) {
    const ending = board.inCheck ? 'mate' : 'stalemate';
    findings.depart(
      markerOffset,
      'result',
      `the game ends in ${ending}, so ${marker} should be ${onBoard}`,
    );
  }
}
