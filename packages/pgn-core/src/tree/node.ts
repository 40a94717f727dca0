import { describeMove, type Move } from '../move.js';
import { formatSan } from '../notation/san.js';
import type { MoveInput, Position } from '../position.js';
import { CASTLING, kindOf } from '../rules/codes.js';

const NONE: readonly never[] = Object.freeze([]);

/** A point in a game: its start, or the position after a move. */
export class GameNode {
  /** Undefined at the start. */
  readonly parent: GameNode | undefined;
  /** Half-moves since the start. */
  readonly ply: number;
  /** The comments after the move, or before the first, each on one line. Assign to change them. */
  comments: readonly string[] = NONE;
  /** Numeric annotation glyphs: 1 is `!`, 2 is `?`, and so on. Assign to change them. */
  nags: readonly number[] = NONE;
  /** @internal */
  firstChild: MoveNode | undefined = undefined;
  /** @internal Always known at the start. */
  knownPosition: Position | undefined;

  /** @internal */
  constructor(parent: GameNode | undefined, position?: Position) {
    this.parent = parent;
    this.ply = parent === undefined ? 0 : parent.ply + 1;
    this.knownPosition = position;
  }

  /** The position here. It is worked out when first asked for. */
  get position(): Position {
    if (this.knownPosition) return this.knownPosition;
    const moves: number[] = [];
    let node = this as GameNode;
    for (; !node.knownPosition; node = node.parent!) moves.push((node as MoveNode).code);
    return (this.knownPosition = node.knownPosition.after(moves.reverse()));
  }

  /** The main move from here, if there is one. */
  get next(): MoveNode | undefined {
    return this.firstChild;
  }

  /** The moves from here: the main one, then its alternatives. */
  get children(): MoveNode[] {
    const children = [];
    for (let child = this.firstChild; child; child = child.sibling) children.push(child);
    return children;
  }

  /** The main moves from here to the end of this line. */
  mainline(): MoveNode[] {
    const line = [];
    for (let node = this.firstChild; node; node = node.firstChild) line.push(node);
    return line;
  }

  /** Every move after this one, variations included: each before what follows it, main moves first. */
  *walk(): Generator<MoveNode, void, void> {
    const waiting = this.children.reverse();
    for (let node = waiting.pop(); node; node = waiting.pop()) {
      yield node;
      for (const child of node.children.reverse()) waiting.push(child);
    }
  }

  /**
   * Adds a move from here, as the main move if it is the first and otherwise as a variation. If the
   * move is already there, gives its node.
   * @throws ChessError if it is illegal or ambiguous.
   */
  play(move: MoveInput): MoveNode {
    const code = this.position.resolve(move);
    const { children } = this;
    const known = children.find((child) => child.code === code);
    if (known) return known;
    const added = new MoveNode(this, code);
    this.adopt([...children, added]);
    return added;
  }

  /** @internal */
  adopt(children: readonly MoveNode[]): void {
    this.firstChild = children[0];
    children.forEach((child, index) => (child.sibling = children[index + 1]));
  }
}

/** A move in a game, with its annotations and all that follows it. */
export class MoveNode extends GameNode {
  declare readonly parent: GameNode;
  /** The comments that come before the move, as at the start of a variation. */
  commentsBefore: readonly string[] = NONE;
  /** @internal The marked move. */
  readonly code: number;
  /** @internal The next alternative to this move. */
  sibling: MoveNode | undefined = undefined;

  /** @internal */
  constructor(parent: GameNode, code: number) {
    super(parent);
    this.code = code;
  }

  get move(): Move {
    // Only castling is spelled differently in Chess960, so only it needs the position.
    return describeMove(this.code, kindOf(this.code) === CASTLING && this.parent.position.chess960);
  }

  /** The move in standard form, however it was written. */
  get san(): string {
    return formatSan(this.code);
  }

  /** The move with its number: `12. Nf3` or `12... Nf6`. */
  get label(): string {
    const { moveNumber, turn } = this.parent.position;
    return `${moveNumber}${turn === 'white' ? '.' : '...'} ${this.san}`;
  }

  /** Makes this the main move of its position. */
  promote(): void {
    this.parent.adopt([this, ...this.parent.children.filter((child) => child !== this)]);
  }

  /** Takes this move, and all that follows it, out of the game. */
  remove(): void {
    this.parent.adopt(this.parent.children.filter((child) => child !== this));
  }
}
