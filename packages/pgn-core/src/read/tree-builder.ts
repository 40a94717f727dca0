import { parseResult } from '../notation/result.js';
import { Position } from '../position.js';
import { Game } from '../tree/game.js';
import { GameNode, MoveNode } from '../tree/node.js';
import { decodeUtf8 } from './bytes.js';
import type { Listener } from './listener.js';
import type { Scan } from './scan.js';
import type { Source } from './source.js';
import { KNOWN_TAGS, unescaped } from './tags.js';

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
      (this.lastAlternatives.get(parent) ?? parent.firstChild).sibling = node;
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
    this.root.knownPosition = Position.of(replay.start);
    const game = new Game(this.root);
    game.marker = marker ?? '*';
    for (let index = 0; index < tags.count; index++) {
      const tag = tags.spans[index]!;
      const name = usualName(text(tag.nameStart, tag.nameEnd));
      const value = unescaped(text(tag.valueStart, tag.valueEnd));
      game.tags.set(name, name === 'Result' ? (parseResult(value) ?? value) : value);
    }
    this.owners.forEach((owner, index) => {
      const comment = oneLine(text(this.spans[3 * index]!, this.spans[3 * index + 1]!));
      if (comment === '') return;
      if (this.spans[3 * index + 2] === 0) owner.comments = appended(owner.comments, comment);
      else
        (owner as MoveNode).commentsBefore = appended((owner as MoveNode).commentsBefore, comment);
    });
    return game;
  }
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

/** Line breaks in a comment are only layout, and a writer puts them elsewhere. */
export function oneLine(comment: string): string {
  const trimmed = comment.trim();
  return /[\t-\r]| {2}/.test(trimmed) ? trimmed.replace(/[\t-\r ]+/g, ' ') : trimmed;
}

/** Most games are ASCII: then one decoding serves all their tags and comments. */
function spanReader(source: Source, stop: number): (start: number, end: number) => string {
  const base = source.start;
  const whole = decodeUtf8(source.bytes.subarray(base, stop));
  return whole.length === stop - base && !whole.includes('\ufffd')
    ? (start, end) => whole.slice(start - base, end - base)
    : (start, end) => source.text(start, end);
}
