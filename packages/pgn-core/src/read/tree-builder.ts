import { decodeText } from '@proj/text';
import { parseResult } from '../notation/result.js';
import { Position } from '../position.js';
import { Game } from '../tree/game.js';
import { GameNode, MoveNode } from '../tree/node.js';
import { oneLine } from '../tree/notes.js';
import { decode } from './bytes.js';
import type { Listener } from './listener.js';
import type { Scan } from './scan.js';
import type { Source } from './source.js';
import { KNOWN_TAGS, unescaped, type TagList } from './tags.js';

/** Builds a `Game` from what the scanner hears. */
export class TreeBuilder implements Listener {
  private root = new GameNode(undefined);
  private node = this.root;
  /** The last move of each line that waits for a variation to end. */
  private suspended: MoveNode[] = [];
  /** Whether annotations now come before a move: after a `(`, or after its number. */
  private isBeforeMove = false;
  private earlyNags: number[] = [];
  private readonly lastAlternatives = new Map<GameNode, MoveNode>();
  // Comments are decoded together at the end. One whose move is yet to come has no owner.
  private owners: GameNode[] = [];
  /** For each comment: its start, its end, and 1 if it comes before its move. */
  private spans: number[] = [];

  begin(): void {
    this.node = this.root = new GameNode(undefined);
    this.isBeforeMove = false;
    this.suspended = [];
    this.earlyNags = [];
    this.owners = [];
    this.spans = [];
    if (this.lastAlternatives.size > 0) this.lastAlternatives.clear();
  }

  move(move: number): void {
    const parent = this.node;
    const node = (this.node = new MoveNode(parent, move));
    if (parent.firstChild === undefined) {
      parent.firstChild = node;
    } else {
      (this.lastAlternatives.get(parent) ?? parent.firstChild).openNotes().sibling = node;
      this.lastAlternatives.set(parent, node);
    }
    if (this.isBeforeMove) this.settle(node, 1);
  }

  moveNumber(): void {
    this.isBeforeMove = true;
  }

  comment(start: number, end: number): void {
    this.spans.push(start, end, 0);
    if (!this.isBeforeMove) this.owners.push(this.node);
  }

  nag(value: number): void {
    if (this.isBeforeMove) this.earlyNags.push(value);
    else addNag(this.node, value);
  }

  openVariation(): void {
    this.settle(this.node, 0);
    this.suspended.push(this.node as MoveNode);
    this.node = this.node.parent!;
    this.isBeforeMove = true;
  }

  closeVariation(): void {
    const resumed = this.suspended.pop()!;
    this.settle(this.node === resumed.parent ? resumed : this.node, 0);
    this.node = resumed;
  }

  /** Gives a node the annotations that were waiting for a move. */
  private settle(node: GameNode, isBefore: 0 | 1): void {
    const { owners, spans, earlyNags } = this;
    this.isBeforeMove = false;
    while (owners.length * 3 < spans.length) spans[owners.push(node) * 3 - 1] = isBefore;
    if (earlyNags.length > 0) for (const nag of earlyNags.splice(0)) addNag(node, nag);
  }

  finish({ source, stop, tags, replay, marker }: Scan): Game {
    this.settle(this.node, 0);
    const text = spanReader(source, stop);
    const before = (this.root.openNotes().position = Position.of(replay.start));
    // The last position is the one most asked for, and the scan has just reached it.
    if (this.node !== this.root) {
      const history = { before, moves: movesTo(this.node) };
      this.node.openNotes().position = Position.of(replay.board.clone(), history);
    }
    const game = new Game(this.root, tagReader(tags, text));
    game.marker = marker ?? '*';
    const { owners, spans } = this;
    for (let index = 0; index < owners.length; index++) {
      const written = text(spans[3 * index]!, spans[3 * index + 1]!);
      addComment(owners[index]!, written, spans[3 * index + 2] === 1);
    }
    return game;
  }
}

function movesTo(end: GameNode): () => number[] {
  return () => {
    const moves = [];
    for (let node = end; node instanceof MoveNode; node = node.parent) moves.push(node.code);
    return moves.reverse();
  };
}

/** The text between two offsets of the game. It stays good after the source has moved on. */
type SpanReader = (start: number, end: number) => string;

function tagReader({ spans, count }: TagList, text: SpanReader): () => Map<string, string> {
  const offsets: number[] = [];
  for (let index = 0; index < count; index++) {
    const { nameStart, nameEnd, valueStart, valueEnd } = spans[index]!;
    offsets.push(nameStart, nameEnd, valueStart, valueEnd);
  }
  return () => {
    const tags = new Map<string, string>();
    for (let at = 0; at < offsets.length; at += 4) {
      const name = usualName(text(offsets[at]!, offsets[at + 1]!));
      const value = unescaped(text(offsets[at + 2]!, offsets[at + 3]!));
      tags.set(name, name === 'Result' ? (parseResult(value) ?? value) : value);
    }
    return tags;
  };
}

function addComment(node: GameNode, written: string, isBefore: boolean): void {
  if (node.notes === undefined && !isBefore) {
    node.notes = written;
    return;
  }
  const comment = oneLine(written);
  if (comment === '') return;
  const notes = node.openNotes();
  if (isBefore) notes.commentsBefore = appended(notes.commentsBefore, comment);
  else notes.comments = appended(notes.comments, comment);
}

function addNag(node: GameNode, nag: number): void {
  node.nags = appended(node.nags, nag);
}

/** Empty lists are shared; any other is its node's own. */
function appended<T>(list: readonly T[], item: T): readonly T[] {
  if (list.length === 0) return [item];
  (list as T[]).push(item);
  return list;
}

const USUAL_NAMES = new Map(KNOWN_TAGS.map((name) => [name.toLowerCase(), name]));
const usualName = (name: string): string =>
  USUAL_NAMES.get(name.toLowerCase()) ?? name.replace(' ', '');

/** Most games are ASCII: then one decoding serves all their tags and comments. */
function spanReader({ bytes, start: base }: Source, stop: number): SpanReader {
  const whole = decodeText(bytes.subarray(base, stop), 'utf-8');
  if (whole.length === stop - base && !whole.includes('\ufffd')) {
    return (start, end) => whole.slice(start - base, end - base);
  }
  return byteReader(bytes.slice(base, stop), base);
}

function byteReader(bytes: Uint8Array, base: number): SpanReader {
  return (start, end) => decode(bytes, start - base, end - base);
}
