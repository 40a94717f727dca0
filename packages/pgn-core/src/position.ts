import { quote } from '@proj/text';
import { badArgument, ChessError } from './errors.js';
import { describeMove, type Move, type PieceMove } from './move.js';
import { formatFen, positionKey } from './notation/format-fen.js';
import { plainText, readLooseSpelling } from './notation/loose-spelling.js';
import { parseFen, startBoard } from './notation/parse-fen.js';
import { notAMove, refusal } from './notation/refusal.js';
import { resolveMove } from './notation/resolve.js';
import { marked } from './notation/san.js';
import type { Board } from './rules/board.js';
import { isInsufficientMaterial } from './rules/material.js';
import { hasLegalMove, legalMoves } from './rules/moves.js';
import { countPaths } from './rules/perft.js';
import {
  colourName,
  isSquare,
  squareCode,
  squareName,
  typeName,
  type Colour,
  type Piece,
  type Square,
} from './vocabulary.js';

/** A move in SAN (`Nf3`), UCI (`g1f3`) or long algebraic (`Ng1-f3`), or one that we gave you. */
export type MoveInput = string | { readonly uci: string };

interface History {
  readonly before: Position;
  /** Those played since. They are listed only to count repetitions. */
  moves(): readonly number[];
}

/** A legal position. It never changes: `play` gives a new one. */
export class Position {
  /** @internal */
  readonly board: Board;
  /** Kept only while a repetition is possible. */
  readonly #history: History | undefined;

  private constructor(board: Board, history?: History) {
    this.board = board;
    this.#history = board.halfmoveClock > 0 ? history : undefined;
  }

  /** @internal The board must never change. */
  static of(board: Board, history?: History): Position {
    return new Position(board, history);
  }

  /** The usual starting position. */
  static start(): Position {
    return new Position(startBoard());
  }

  /**
   * Reads FEN, X-FEN or Shredder-FEN. Missing fields take their defaults, and a castling right or
   * en-passant square that the pieces rule out is dropped.
   * @param options.chess960 By default, true if the FEN names rooks by file or is a shuffled start.
   * @throws ChessError if it is malformed or impossible.
   */
  static fromFen(fen: string, options: { readonly chess960?: boolean } = {}): Position {
    if (typeof fen !== 'string') throw badArgument('a FEN must be a string');
    return new Position(parseFen(fen, options.chess960));
  }

  /** Its en-passant field is set only where the capture is legal. */
  get fen(): string {
    return formatFen(this.board);
  }

  /** The FEN without its two counters: equal for positions that are the same to the rules. */
  get key(): string {
    return positionKey(this.board);
  }

  get turn(): Colour {
    return colourName(this.board.turn);
  }

  /** The number of the move about to be played, from 1. */
  get moveNumber(): number {
    return this.board.moveNumber;
  }

  /** Half-moves since the last capture or pawn move. */
  get halfmoveClock(): number {
    return this.board.halfmoveClock;
  }

  get chess960(): boolean {
    return this.board.homes.chess960;
  }

  pieceAt(square: Square): Piece | undefined {
    const piece = this.board.squares[checkedSquare(square)]!;
    const type = typeName(piece);
    return type && { colour: colourName(piece), type };
  }

  kingSquare(colour: Colour): Square {
    return squareName(colour === this.turn ? this.board.king : this.board.otherKing);
  }

  legalMoves(): PieceMove[] {
    const { board, chess960 } = this;
    return legalMoves(board).map(
      (move) => describeMove(marked(board, move), chess960) as PieceMove,
    );
  }

  /**
   * The legal move that this names, with its SAN and UCI. `--` is a null move.
   * @throws ChessError if it is illegal or ambiguous, saying why.
   */
  parseMove(move: MoveInput): Move {
    return describeMove(this.resolve(move), this.chess960);
  }

  /**
   * The position after these moves.
   * @throws ChessError if one is illegal or ambiguous, saying why.
   */
  play(...moves: MoveInput[]): Position {
    return moves.reduce<Position>((before, move) => before.after([before.resolve(move)]), this);
  }

  isCheck(): boolean {
    return this.board.inCheck;
  }

  isCheckmate(): boolean {
    return this.board.inCheck && !hasLegalMove(this.board);
  }

  isStalemate(): boolean {
    return !this.board.inCheck && !hasLegalMove(this.board);
  }

  /** Whether neither side has the pieces to mate. */
  isInsufficientMaterial(): boolean {
    return isInsufficientMaterial(this.board);
  }

  /** Whether each side has made fifty moves with no capture or pawn move, the last not mating. */
  isFiftyMoves(): boolean {
    return this.halfmoveClock >= 100 && !this.isCheckmate();
  }

  /** How often this position has stood in the moves that led to it, this time included. */
  repetitions(): number {
    const { key } = this;
    let count = 1;
    for (let past = this.#history; past; past = past.before.#history) {
      const board = past.before.board.clone();
      for (const move of past.moves()) {
        if (positionKey(board) === key) count++;
        board.play(move);
      }
    }
    return count;
  }

  isThreefoldRepetition(): boolean {
    return this.repetitions() >= 3;
  }

  /** The number of ways to play `depth` legal half-moves from here. */
  perft(depth: number): number {
    if (!Number.isInteger(depth) || depth < 0 || depth > 64) {
      throw badArgument(`the depth must be a whole number from 0 to 64, not ${depth}`);
    }
    return countPaths(this.board.clone(), depth);
  }

  /** @internal The marked move. */
  resolve(move: MoveInput): number {
    const written = typeof move === 'string' ? move.trim() : move?.uci;
    if (typeof written !== 'string') throw badArgument('a move must be a string, or have a `uci`');
    const text = plainText(written);
    const found = readLooseSpelling(text);
    if (!found || !/^[+#]{0,2}( ?e\.?p\.?)?[+#]?[!?]{0,2}$/.test(text.slice(found.length))) {
      throw new ChessError(notAMove(written));
    }
    const resolved = resolveMove(this.board, found.spelling);
    if (!resolved) throw new ChessError(refusal(this.board, found.spelling, written));
    return marked(this.board, resolved);
  }

  /** @internal The moves must be legal. */
  after(moves: readonly number[]): Position {
    const board = this.board.clone();
    for (const move of moves) board.play(move);
    return new Position(board, { before: this, moves: () => moves });
  }
}

export function checkedSquare(square: string): number {
  if (isSquare(square)) return squareCode(square);
  throw badArgument(`${quote(String(square))} is not a square`, 'squares run from a1 to h8');
}
