import { badArgument, PgnError, type Departure, type PgnPlace } from '../errors.js';
import { encodeUtf8, isLineEnd } from './bytes.js';
import { Findings } from './findings.js';
import { GAME_SIZE_LIMIT } from './limits.js';
import { Linter } from './linter.js';
import type { Listener } from './listener.js';
import { Scan } from './scan.js';
import { scanGame } from './scanner.js';
import { GLANCE, Source } from './source.js';
import { findTagLine } from './tags.js';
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

/** Makes a result of each sound game. */
export interface Product<T> {
  readonly listener?: Listener;
  finish(scan: Scan, number: number): T;
}

const SLICE = 2 ** 18;
const OVERFLOW = GAME_SIZE_LIMIT + 4 * GLANCE;
const CHEAP_TO_RESCAN = 2 ** 13;

/** Takes a file in pieces cut anywhere, and gives its games as each is completed. */
export class Reader<T> {
  private readonly source = new Source();
  private readonly scan: Scan;
  private readonly linter: Linter | undefined;
  private games = 0;
  /** How many bytes of an unfinished game were there when it was last scanned. */
  private scanned = 0;
  private isSkipping = false;
  private utf16: Utf16Run | undefined;
  private heldSurrogate = '';

  constructor(
    private readonly product: Product<T>,
    private readonly options: ReadOptions,
  ) {
    const findings = new Findings(options.onDeparture !== undefined);
    this.linter = options.onDeparture && new Linter(this.source, findings, product.listener);
    this.scan = new Scan(this.source, findings, this.linter ?? product.listener);
  }

  get isBetweenGames(): boolean {
    return this.source.start === this.source.end && !this.isSkipping && !this.utf16;
  }

  get line(): number {
    return this.source.placeOf(this.source.start).line;
  }

  *push(chunk: PgnInput): Generator<T | BadGame, void, void> {
    if (typeof chunk !== 'string' && !ArrayBuffer.isView(chunk)) {
      throw badArgument('PGN must be a string or a Uint8Array');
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

  *end(): Generator<T | BadGame, void, void> {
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

  private next(isLast: boolean): T | BadGame | undefined {
    const { source, scan } = this;
    while (this.findStart(isLast)) {
      scanGame(scan);
      const size = source.end - source.start;
      this.scanned = source.isStarved && !isLast && size < OVERFLOW ? size : 0;
      if (this.scanned > 0) break;
      this.checkWhole();
      const reading = this.conclude();
      source.start = scan.stop;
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
      this.linter?.checkWhole(scan);
    } else if (this.games === 0 && scan.strayOffset >= 0 && scan.stop >= source.end) {
      const hint = 'a game starts with a tag, such as [Event "?"], or with its first move';
      findings.overrule(scan.strayOffset, { code: 'no-game', reason: 'this is not PGN', hint });
    }
  }

  private conclude(): T | BadGame | undefined {
    const { scan } = this;
    const { fault, faultOffset, slips } = scan.findings;
    if (scan.isGame || fault) this.games++;
    const number = Math.max(1, this.games);
    for (const { offset, code, reason } of slips.sort((a, b) => a.offset - b.offset)) {
      if (fault && offset > faultOffset) break;
      if (fault?.code === 'no-game') break;
      this.options.onDeparture?.({ code, reason, ...this.placeOf(number, offset) });
    }
    if (scan.isGame) scan.followsTags = scan.tags.count > 0;
    if (fault) return { number, error: new PgnError(fault, this.placeOf(number, faultOffset)) };
    return scan.isGame ? this.product.finish(scan, number) : undefined;
  }

  private placeOf(game: number, offset: number): PgnPlace {
    return { game, at: this.source.placeOf(offset), excerpt: this.source.excerpt() };
  }
}
