import type { GameResult } from '../vocabulary.js';
import { SEMICOLON } from './bytes.js';
import { pastComment } from './comments.js';
import type { Findings } from './findings.js';
import { ODDITY_LIMIT } from './limits.js';
import type { Listener } from './listener.js';
import { Replay } from './replay.js';
import type { Source } from './source.js';
import { TagList } from './tags.js';

/** What a step of the scanner gives, in place of the next offset, once the game is over. */
export const STOPPED = -1;

/** All that is known of the game being read. One of these serves a whole file. */
export class Scan {
  readonly source: Source;
  readonly findings: Findings;
  readonly listener: Listener | undefined;
  readonly tags: TagList;
  readonly replay: Replay;
  /** False if there was only white space, comments or stray text. */
  isGame = false;
  /** Whether the game before this one had tags. */
  followsTags = false;
  /** Where its first tag or move is, and where the next game may start. */
  start = 0;
  stop = 0;
  /** Where text that is no part of a game was first seen, or -1. */
  strayOffset = -1;
  marker: GameResult | undefined = undefined;
  markerOffset = 0;
  /** Whether a limit stopped the reading short of the game's end. */
  isAbandoned = false;
  private oddities = 0;

  constructor(source: Source, findings: Findings, listener: Listener | undefined) {
    this.source = source;
    this.findings = findings;
    this.listener = listener;
    this.tags = new TagList(source);
    this.replay = new Replay(source, this.tags, findings, listener);
  }

  reset(): void {
    this.source.isStarved = this.isGame = this.isAbandoned = false;
    this.tags.count = this.oddities = 0;
    this.strayOffset = -1;
    this.marker = undefined;
    this.findings.reset();
    this.replay.reset();
    this.listener?.begin();
  }

  stopAt(at: number): number {
    this.stop = at;
    return STOPPED;
  }

  /** Counts one more oddity, and says whether that is too many to go on. */
  givesUpAt(at: number): boolean {
    if (++this.oddities <= ODDITY_LIMIT) return false;
    const reason = `over ${ODDITY_LIMIT} words or lines here are not PGN`;
    this.findings.fail(at, { code: 'over-limit', reason });
    return (this.isAbandoned = true);
  }

  /** Reads the `{` or `;` comment at `at`. */
  comment(at: number): number {
    const { source } = this;
    const isBraced = source.bytes[at] !== SEMICOLON;
    const end = isBraced ? pastComment(source, at, this.findings) : source.lineEnd(at);
    this.listener?.comment(at + 1, isBraced ? end - 1 : end);
    return end;
  }
}
