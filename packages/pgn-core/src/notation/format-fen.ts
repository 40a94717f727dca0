import { enPassantSquare } from '../rules/arrivals.js';
import type { Board } from '../rules/board.js';
import { fileOf, NO_SQUARE, PIECE_LETTERS, squareAt, WHITE } from '../rules/codes.js';
import { squareName } from '../vocabulary.js';

const SLASH = 0x2f;
const ZERO = 0x30;

export function formatFen(board: Board): string {
  return `${positionKey(board)} ${board.halfmoveClock} ${board.moveNumber}`;
}

/** A FEN without its counters: equal for positions that count as a repetition. */
export function positionKey(board: Board): string {
  const passed = enPassantSquare(board);
  const turn = board.turn === WHITE ? 'w' : 'b';
  const enPassant = passed === NO_SQUARE ? '-' : squareName(passed);
  return `${placement(board)} ${turn} ${castlingField(board)} ${enPassant}`;
}

function placement({ squares }: Board): string {
  const codes: number[] = [];
  for (let rank = 7; rank >= 0; rank--) {
    let gap = 0;
    for (let file = 0; file < 8; file++) {
      const piece = squares[squareAt(file, rank)]!;
      if (piece === 0) {
        gap++;
      } else {
        if (gap > 0) codes.push(ZERO + gap);
        codes.push(PIECE_LETTERS.charCodeAt(piece));
        gap = 0;
      }
    }
    if (gap > 0) codes.push(ZERO + gap);
    if (rank > 0) codes.push(SLASH);
  }
  return String.fromCharCode(...codes);
}

/** X-FEN: `KQkq`, but a file's letter for a rook that is not the outermost on its side. */
function castlingField({ squares, rights, homes }: Board): string {
  let field = '';
  for (let right = 0; right < 4; right++) {
    if ((rights & (1 << right)) === 0) continue;
    const rook = homes.rooks[right]!;
    const outwards = right % 2 === 0 ? 1 : -1;
    let letter = 'KQkq'.charAt(right);
    for (let square = rook + outwards; (square & 8) === 0; square += outwards) {
      if (squares[square] !== squares[rook]) continue;
      letter = (right < 2 ? 'ABCDEFGH' : 'abcdefgh').charAt(fileOf(rook));
    }
    field += letter;
  }
  return field || '-';
}
