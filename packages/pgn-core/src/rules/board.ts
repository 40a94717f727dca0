import { givesCheck, isAttacked } from './attacks.js';
import {
  BLACK,
  CASTLING,
  EN_PASSANT,
  KING,
  kindOf,
  kingLandingOf,
  moverOf,
  NO_SQUARE,
  NULL_MOVE,
  ORDINARY,
  originOf,
  passedPawnOf,
  PAWN,
  promotionOf,
  RANK_STEP,
  ROOK,
  rookLandingOf,
  takenBy,
  targetOf,
  WHITE,
} from './codes.js';
import { bitOf, halfOf, slotOf, SLOTS } from './sets.js';

/** Where castling starts from. It is fixed for a whole game. */
export interface CastlingHomes {
  /** By right: its rook's square. */
  readonly rooks: Uint8Array;
  /** By square: the rights lost when a move starts or ends there. */
  readonly rightsAt: Uint8Array;
  readonly chess960: boolean;
}

const CLOCK_UNIT = 1 << 13;

/** A position that is changed in place. It trusts its caller to play only legal moves. */
export class Board {
  readonly squares: Uint8Array;
  /** The same, as a set of squares for each piece. */
  readonly sets: Int32Array;
  turn: number = WHITE;
  /** The king of the side to move. */
  king = 0;
  otherKing = 0;
  /** A bit for each castling right. */
  rights = 0;
  /** The square that a pawn has just skipped, whether or not it can be taken there. */
  skipped: number = NO_SQUARE;
  halfmoveClock = 0;
  moveNumber = 1;
  inCheck = false;
  homes: CastlingHomes;

  constructor(homes: CastlingHomes) {
    // One allocation serves both, as it is most of the cost of a copy.
    const memory = new ArrayBuffer(128 + 4 * SLOTS);
    this.squares = new Uint8Array(memory, 0, 128);
    this.sets = new Int32Array(memory, 128);
    this.homes = homes;
  }

  copyFrom(other: Board): this {
    this.squares.set(other.squares);
    this.sets.set(other.sets);
    this.turn = other.turn;
    this.king = other.king;
    this.otherKing = other.otherKing;
    this.rights = other.rights;
    this.skipped = other.skipped;
    this.halfmoveClock = other.halfmoveClock;
    this.moveNumber = other.moveNumber;
    this.inCheck = other.inCheck;
    this.homes = other.homes;
    return this;
  }

  clone(): Board {
    return new Board(this.homes).copyFrom(this);
  }

  /** Puts a piece, or 0, on a square in place of what is there. */
  put(square: number, piece: number): void {
    const { squares, sets } = this;
    // The slot of "piece 0" takes the other half of each change, which saves a test.
    sets[slotOf(squares[square]!, halfOf(square))]! ^= bitOf(square);
    sets[slotOf(piece, halfOf(square))]! ^= bitOf(square);
    squares[square] = piece;
  }

  /** What a move destroys, for `undo`. */
  memento(): number {
    const check = this.inCheck ? 1 << 12 : 0;
    return this.halfmoveClock * CLOCK_UNIT + (check | (this.rights << 8) | this.skipped);
  }

  play(move: number): void {
    const { squares, turn, otherKing } = this;
    const from = originOf(move);
    const to = targetOf(move);
    const type = moverOf(move);
    let { king } = this;
    if (kindOf(move) === ORDINARY) {
      this.put(from, 0);
      this.put(to, turn + (promotionOf(move) || type));
      if (type === KING) king = to;
      this.inCheck = givesCheck(squares, from, to, otherKing);
    } else {
      king = this.playSpecial(move);
    }
    if (type !== 0) this.rights &= ~(this.homes.rightsAt[from]! | this.homes.rightsAt[to]!);
    const isDoubleStep = type === PAWN && Math.abs(to - from) === 2 * RANK_STEP;
    this.skipped = isDoubleStep ? (from + to) >> 1 : NO_SQUARE;
    this.halfmoveClock = type === PAWN || takenBy(move) !== 0 ? 0 : this.halfmoveClock + 1;
    if (turn === BLACK) this.moveNumber++;
    this.turn = turn ^ BLACK;
    this.king = otherKing;
    this.otherKing = king;
  }

  /** Castling, en passant or a null move. Gives the square where the mover's king ends. */
  private playSpecial(move: number): number {
    const { turn } = this;
    let { king } = this;
    if (kindOf(move) === CASTLING) {
      king = kingLandingOf(move);
      this.put(originOf(move), 0);
      this.put(targetOf(move), 0);
      this.put(king, turn + KING);
      this.put(rookLandingOf(move), turn + ROOK);
    } else if (kindOf(move) === EN_PASSANT) {
      this.put(originOf(move), 0);
      this.put(passedPawnOf(move), 0);
      this.put(targetOf(move), turn + PAWN);
    }
    this.inCheck = isAttacked(this, this.otherKing, turn);
    return king;
  }

  /** Takes back the last move, given the `memento` from before it. */
  undo(move: number, memento: number): void {
    const { turn: enemy } = this;
    const turn = enemy ^ BLACK;
    const from = originOf(move);
    const to = targetOf(move);
    const kind = kindOf(move);
    if (kind === ORDINARY) {
      this.put(to, takenBy(move) && enemy + takenBy(move));
    } else if (kind === CASTLING) {
      this.put(kingLandingOf(move), 0);
      this.put(rookLandingOf(move), 0);
      this.put(to, turn + ROOK);
    } else if (kind === EN_PASSANT) {
      this.put(to, 0);
      this.put(passedPawnOf(move), enemy + PAWN);
    }
    if (kind !== NULL_MOVE) this.put(from, turn + moverOf(move));
    const king = moverOf(move) === KING ? from : this.otherKing;
    this.otherKing = this.king;
    this.king = king;
    this.turn = turn;
    if (turn === BLACK) this.moveNumber--;
    this.skipped = memento & 0xff;
    this.rights = (memento >> 8) & 15;
    this.inCheck = (memento & (1 << 12)) !== 0;
    this.halfmoveClock = (memento / CLOCK_UNIT) | 0;
  }
}
