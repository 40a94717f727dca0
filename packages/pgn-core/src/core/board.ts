import { core, heap, listUpTo, WORD, wordUpTo } from './core.js';
import type { Address } from './exports.js';

const BOARD = core.boardAddress();
const BOARD_SIZE = core.boardSize();

/** The board of which the core now has a copy. */
let lent: Board | undefined;

export const fenAt = (board: Address): string => wordUpTo(core.writeFen(WORD, board));

/** A FEN without its counters: equal for positions that count as a repetition. */
export const keyAt = (board: Address): string => wordUpTo(core.writeKey(WORD, board));

/**
 * A position that never changes. Its bytes are an ordinary JavaScript value, and are copied into
 * the core for each question, so there is nothing to free.
 */
export class Board {
  private constructor(private readonly bytes: Uint8Array) {}

  /** A copy of a board in the core. */
  static at(address: Address): Board {
    return new Board(heap.bytes.slice(address, address + BOARD_SIZE));
  }

  /** Room in the core to build a board. It is good until another board's address is taken. */
  static workbench(): Address {
    lent = undefined;
    return BOARD;
  }

  /** A copy in the core to play moves on. It is good until another board's address is taken. */
  workingCopy(): Address {
    heap.bytes.set(this.bytes, Board.workbench());
    return BOARD;
  }

  /** Where the core can read this board, until another board's address is taken. */
  get address(): Address {
    if (lent !== this) this.workingCopy();
    // eslint-disable-next-line @typescript-eslint/no-this-alias -- it is a cache's key
    lent = this;
    return BOARD;
  }

  get turn(): number {
    return core.turnOf(this.address);
  }

  get moveNumber(): number {
    return core.moveNumberOf(this.address);
  }

  get inCheck(): boolean {
    return core.isInCheck(this.address, this.turn) === 1;
  }

  get hasLegalMove(): boolean {
    return core.hasLegalMove(this.address) === 1;
  }

  pieceOn(square: number): number {
    return core.pieceOn(this.address, square);
  }

  kingOf(colour: number): number {
    return core.kingOf(this.address, colour);
  }

  /** The squares of the pieces of colour `by` that attack a square. */
  attackersOf(square: number, by: number): number[] {
    return listUpTo(core.listAttackers(this.address, square, by));
  }

  /** The squares from which the side to move has a piece of this type that can go to `to`. */
  originsOf(type: number, to: number): number[] {
    return listUpTo(core.listOrigins(this.address, type, to));
  }

  legalMoves(): number[] {
    return listUpTo(core.listLegalMoves(this.address));
  }

  /** The move with the marks that its SAN needs. */
  marked(move: number): number {
    return core.marked(this.address, move);
  }

  after(moves: readonly number[]): Board {
    const copy = this.workingCopy();
    for (const move of moves) core.play(copy, move);
    return Board.at(copy);
  }
}
