// The assignment's functions. Each takes a PGN text, or a game that is already read.
import { checkedSquare, checkNumber, wrongArgument } from '../arguments.js';
import { BLACK, fileOf, PIECE_LETTERS, rankOf, squareAt, TYPE_MASK } from '../core/codes.js';
import { badArgument } from '../errors.js';
import type { Move } from '../move.js';
import { checkPosition, type Position } from '../position.js';
import { noGame, parseGame, parseGames } from '../read/games.js';
import { Game } from '../tree/game.js';
import { EIGHT, squareName, type Square } from '../vocabulary.js';
import { NARRATION, tellMove, tellMoves, tellTags, type Narration } from './sentences.js';

/** Empty, or a colour and a piece: `wP`, `bK`. */
export type Cell = '' | `${'w' | 'b'}${'P' | 'N' | 'B' | 'R' | 'Q' | 'K'}`;

/** `board[file][rank]`, both from 0: `board[4][3]` is e4. */
export type BoardArray = Cell[][];

/**
 * The tags in English, with no final newline. A blank line parts several games.
 * @throws PgnError if a game is bad, or there is none.
 */
export function gameSummary(pgn: string | Game): string {
  return tellEach(pgn, tellTags);
}

/**
 * A line for each half-move and one for the outcome, with no final newline. A blank line parts
 * several games.
 * @throws PgnError if a game is bad, or there is none.
 */
export function moveSummary(pgn: string | Game): string {
  return tellEach(pgn, tellMoves);
}

function tellEach(pgn: string | Game, tell: (game: Game, how: Narration) => string[]): string {
  const games = pgn instanceof Game ? [pgn] : parseGames(pgn);
  if (games.length === 0) throw noGame();
  return games.map((game) => tell(game, NARRATION).join('\n')).join('\n\n');
}

/** One move's line, as `moveSummary` words it. */
export function narrateMove(move: Move): string {
  if (typeof move?.colour !== 'string' || typeof move.kind !== 'string') {
    throw wrongArgument('move', 'a Move', move, 'use node.move, or position.parseMove(text)');
  }
  return tellMove(move, NARRATION);
}

/**
 * The board of the first game after `ply` half-moves. 0 is the start, and the default is the end.
 * @throws PgnError if the game is bad or there is none; ChessError if it has no such ply.
 */
export function boardState(pgn: string | Game, ply?: number): BoardArray {
  const game = pgn instanceof Game ? pgn : parseGame(pgn);
  return boardArray((ply === undefined ? game.end : game.at(ply)).position);
}

/** A position as the assignment's array. */
export function boardArray(position: Position): BoardArray {
  checkPosition(position);
  const { board } = position;
  return EIGHT.map((file) => EIGHT.map((rank) => cellOf(board.pieceOn(squareAt(file, rank)))));
}

function cellOf(piece: number): Cell {
  if (piece === 0) return '';
  return ((piece & BLACK ? 'b' : 'w') + PIECE_LETTERS.charAt(piece & TYPE_MASK)) as Cell;
}

/**
 * A square's indices in the board array: `[4, 3]` for `e4`.
 * @throws ChessError if it is not a square.
 */
export function fromAlgNotn(square: string): [file: number, rank: number] {
  const code = checkedSquare(square);
  return [fileOf(code), rankOf(code)];
}

/**
 * The square at these indices of the board array: `e4` for 4 and 3.
 * @throws ChessError unless both are whole numbers from 0 to 7.
 */
export function toAlgNotn(file: number, rank: number): Square {
  checkNumber('file', file);
  checkNumber('rank', rank);
  if (![file, rank].every((index) => Number.isInteger(index) && index >= 0 && index < 8)) {
    throw badArgument(`file ${file}, rank ${rank} is not on the board`, 'both run from 0 to 7');
  }
  return squareName(squareAt(file, rank));
}
