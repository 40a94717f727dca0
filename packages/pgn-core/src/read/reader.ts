import { checkCallback, checkOptions, wrongArgument } from '../arguments.js';
import { PgnError, type Departure, type PgnPlace } from '../errors.js';
import { encodeUtf8, isLineEnd } from './bytes.js';
import { Findings } from './findings.js';
import { GAME_SIZE_LIMIT } from './limits.js';
import { lintWhole } from './linter.js';
import type { Listener } from './listener.js';
import type { Sought } from './replay.js';
import { Scan } from './scan.js';
import { scanGame } from './scanner.js';
import { GLANCE, Source } from './source.js';
import { findTagLine } from './untidy-tags.js';
import { utf16At, Utf16Run } from './utf16.js';

/** PGN as text, or as the bytes of a file: UTF-8, Windows-1252 or UTF-16. */
export type PgnInput = string | Uint8Array;

export interface ReadOptions {
  /** Hears of each departure from the standard, just before its game is given. */
  readonly onDeparture?: ((departure: Departure) => void) | undefined;
}

/** A game that could not be read. */
export interface BadGame {
  /** Its number in the file, from 1. */
  readonly number: number;
  readonly error: PgnError;
}

/** Makes a reading of each game. Both functions may scan the game again. */
export interface Product<T> {
  /** Hears the first scan of each game. */
  readonly listener?: Listener | undefined;
  readonly keepsComments?: boolean;
  readonly sought?: readonly Sought[] | undefined;
  /** Gives undefined to drop the game. */
  ofSoundGame(scan: Scan, number: number): T | undefined;
  ofBadGame(scan: Scan, bad: BadGame): T;
}

const SLICE = 2 ** 16;
const OVERFLOW = GAME_SIZE_LIMIT + 4 * GLANCE;
const CHEAP_TO_RESCAN = 2 ** 13;

/** Takes a file in pieces cut anywhere, and gives its games as each is completed. */
export class Reader<T> {
  private readonly source = new Source();
  private readonly scan: Scan;
  /** How many games have been read, whether they were given or dropped. */
  games = 0;
  /** How many bytes of an unfinished game were there when it was last scanned. */
  private scanned = 0;
  private isSkipping = false;
  private utf16: Utf16Run | undefined;
  private heldSurrogate = '';

  constructor(
    private readonly product: Product<T>,
    private readonly options: ReadOptions,
  ) {
    checkOptions(options);
    checkCallback('onDeparture', options.onDeparture);
    const findings = new Findings(options.onDeparture !== undefined);
    this.scan = new Scan(this.source, findings, product.keepsComments ?? false);
    this.scan.replay.sought = product.sought ?? [];
  }

  get isBetweenGames(): boolean {
    return this.source.start === this.source.end && !this.isSkipping && !this.utf16;
  }

  get line(): number {
    return this.source.placeOf(this.source.start).line;
  }

  *push(chunk: PgnInput): Generator<T, void, void> {
    if (typeof chunk !== 'string' && !ArrayBuffer.isView(chunk)) {
      throw wrongArgument('PGN', 'a string or a Uint8Array', chunk);
    }
    for (let at = 0; at < chunk.length; at += SLICE) {
      this.append(
        typeof chunk === 'string'
          ? this.encode(chunk.slice(at, at + SLICE))
          : chunk.subarray(at, at + SLICE),
      );
      if (!this.isWorthScanning()) continue;
      for (let game; (game = this.next(false));) yield game;
    }
  }

  *end(): Generator<T, void, void> {
    this.append(encodeUtf8(this.heldSurrogate), true);
    for (let game; (game = this.next(true));) yield game;
  }

  private encode(piece: string): Uint8Array {
    const text = this.heldSurrogate + piece;
    this.heldSurrogate = /[\ud800-\udbff]/.test(text.slice(-1)) ? text.slice(-1) : '';
    return encodeUtf8(this.heldSurrogate ? text.slice(0, -1) : text);
  }

  private append(bytes: Uint8Array, isLast = false): void {
    this.source.append(this.utf16?.convert(bytes, isLast) ?? bytes);
    if (this.utf16?.isOver) this.utf16 = undefined;
  }

  /** An unfinished game is scanned again from its start, so wait until it has doubled. */
  private isWorthScanning(): boolean {
    const { bytes, start, end } = this.source;
    if (end - start >= Math.min(2 * this.scanned, OVERFLOW)) return true;
    return this.scanned < CHEAP_TO_RESCAN && isLineEnd(bytes[end - 1]);
  }

  private next(isLast: boolean): T | undefined {
    const { source, scan } = this;
    while (this.findStart(isLast)) {
      scanGame(scan, this.product.listener);
      const size = source.end - source.start;
      this.scanned = source.isStarved && !isLast && size < OVERFLOW ? size : 0;
      if (this.scanned > 0) break;
      this.checkWhole();
      const reading = this.conclude();
      if (reading) return reading;
    }
    return undefined;
  }

  /** Moves on to the next thing to scan, if there is one. */
  private findStart(isLast: boolean): boolean {
    const { source } = this;
    if (this.isSkipping) {
      const tag = findTagLine(source, source.start, source.end);
      this.isSkipping = tag < 0;
      source.start = tag < 0 ? Math.max(source.start, source.end - GLANCE) : tag;
      if (tag < 0) return false;
    }
    const start = (source.start = source.pastSpaces(source.start));
    const kind = utf16At(source.bytes, start, source.end);
    if (kind === undefined) return start < source.end;
    const wide = source.bytes.slice(start, source.end);
    source.cutAt(start);
    this.utf16 = new Utf16Run(kind);
    this.append(wide, isLast);
    return this.findStart(isLast);
  }

  /** The faults that are in no one token. */
  private checkWhole(): void {
    const { source, scan } = this;
    const { findings } = scan;
    this.isSkipping = scan.isAbandoned;
    if (scan.stop - source.start > GAME_SIZE_LIMIT) {
      findings.overrule(source.start, {
        code: 'over-limit',
        reason: `the game is larger than the limit of ${GAME_SIZE_LIMIT / 2 ** 20} MiB`,
      });
      this.isSkipping ||= scan.stop >= source.end;
    } else if (scan.isGame) {
      if (findings.wantsDepartures) lintWhole(scan);
    } else if (this.games === 0 && scan.strayOffset >= 0 && scan.stop >= source.end) {
      const hint = 'a game starts with a tag, such as [Event "?"], or with its first move';
      findings.overrule(scan.strayOffset, { code: 'no-game', reason: 'this is not PGN', hint });
    }
  }

  private conclude(): T | undefined {
    const { scan, product } = this;
    const { fault, faultOffset, slips } = scan.findings;
    if (scan.isGame || fault) this.games++;
    const number = Math.max(1, this.games);
    const departures = slips.length > 0 ? this.departures(number) : undefined;
    let reading: T | undefined;
    if (fault) {
      const error = new PgnError(fault, this.placeOf(number, faultOffset));
      reading = product.ofBadGame(scan, { number, error });
    } else if (scan.isGame) {
      reading = product.ofSoundGame(scan, number);
    }
    scan.moveOn();
    // Only now is the core free, and the caller may use it for another game.
    departures?.forEach((departure) => this.options.onDeparture?.(departure));
    return reading;
  }

  /** In the order of the text, and none past the fault. */
  private departures(game: number): Departure[] {
    const { fault, faultOffset, slips } = this.scan.findings;
    if (fault?.code === 'no-game') return [];
    return slips
      .filter(({ offset }) => !fault || offset <= faultOffset)
      .sort((a, b) => a.offset - b.offset)
      .map(({ offset, code, reason }) => ({ code, reason, ...this.placeOf(game, offset) }));
  }

  private placeOf(game: number, offset: number): PgnPlace {
    return { game, at: this.source.placeOf(offset), excerpt: this.source.excerpt() };
  }
}
