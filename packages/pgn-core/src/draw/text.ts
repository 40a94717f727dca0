import { checkOptions } from '../arguments.js';
import { BLACK, PIECE_LETTERS, squareAt, TYPE_MASK } from '../core/codes.js';
import type { Move } from '../move.js';
import { checkPosition, type Position } from '../position.js';
import { EIGHT, squareName } from '../vocabulary.js';

export interface TextBoardOptions {
  /** Figurines on shaded squares, with terminal colours. Otherwise letters, White's in capitals. */
  readonly colour?: boolean | undefined;
  /** A move whose two squares to mark. */
  readonly lastMove?: Move | undefined;
}

// Solid figurines for both sides, as hollow ones look dark on a light square. \ufe0e keeps the
// pawn from becoming an emoji.
const FIGURINES = [' ', '♟\ufe0e', '♞', '♝', '♜', '♛', '♚'];
const SHADES = { dark: 137, light: 180, moved: 143, check: 167, white: 231, black: 16 };

/** A board for a terminal, from White's side. */
export function drawBoardText(position: Position, options: TextBoardOptions = {}): string {
  checkPosition(position);
  checkOptions(options);
  const { board } = position;
  const cell = (file: number, rank: number): string => {
    const square = squareAt(file, rank);
    const piece = board.pieceOn(square);
    const isMoved = [options.lastMove?.from, options.lastMove?.to].includes(squareName(square));
    if (!options.colour) return isMoved ? `[${PIECE_LETTERS[piece]}]` : ` ${PIECE_LETTERS[piece]} `;
    const plain = isMoved ? 'moved' : (file + rank) % 2 === 0 ? 'dark' : 'light';
    const ground = SHADES[board.inCheck && square === board.kingOf(board.turn) ? 'check' : plain];
    const ink = SHADES[piece & BLACK ? 'black' : 'white'];
    return `\x1b[48;5;${ground};38;5;${ink}m ${FIGURINES[piece & TYPE_MASK]} \x1b[0m`;
  };
  const rows = EIGHT.map((rank) => `${rank + 1} ${EIGHT.map((file) => cell(file, rank)).join('')}`);
  return [...rows.reverse(), '   a  b  c  d  e  f  g  h']
    .map((row) => `${row.trimEnd()}\n`)
    .join('');
}
