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
  readonly squares: Uint8Array = new Uint8Array(128);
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
    this.homes = homes;
  }

  copyFrom(other: Board): this {
    this.squares.set(other.squares);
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
      squares[from] = 0;
      squares[to] = turn + (promotionOf(move) || type);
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
    const { squares, turn } = this;
    let { king } = this;
    if (kindOf(move) === CASTLING) {
      king = kingLandingOf(move);
      squares[originOf(move)] = squares[targetOf(move)] = 0;
      squares[king] = turn + KING;
      squares[rookLandingOf(move)] = turn + ROOK;
    } else if (kindOf(move) === EN_PASSANT) {
      squares[originOf(move)] = squares[passedPawnOf(move)] = 0;
      squares[targetOf(move)] = turn + PAWN;
    }
    this.inCheck = isAttacked(squares, this.otherKing, turn);
    return king;
  }

  /** Takes back the last move, given the `memento` from before it. */
  undo(move: number, memento: number): void {
    const { squares, turn: enemy } = this;
    const turn = enemy ^ BLACK;
    const from = originOf(move);
    const to = targetOf(move);
    const kind = kindOf(move);
    if (kind === ORDINARY) {
      squares[to] = takenBy(move) && enemy + takenBy(move);
    } else if (kind === CASTLING) {
      squares[kingLandingOf(move)] = squares[rookLandingOf(move)] = 0;
      squares[to] = turn + ROOK;
    } else if (kind === EN_PASSANT) {
      squares[to] = 0;
      squares[passedPawnOf(move)] = enemy + PAWN;
    }
    if (kind !== NULL_MOVE) squares[from] = turn + moverOf(move);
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
