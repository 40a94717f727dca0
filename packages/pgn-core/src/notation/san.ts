// A "marked" move has five more bits, which hold all that SAN needs to know of the position. So a
// tree keeps one integer a move, and spells it only when asked.
import { ARRIVALS, findArrivals } from '../rules/arrivals.js';
import type { Board } from '../rules/board.js';
import {
  BLACK,
  CASTLING,
  fileOf,
  isKingside,
  KING,
  kindOf,
  moverOf,
  NULL_MOVE,
  originOf,
  PAWN,
  PIECE_LETTERS,
  promotionOf,
  rankOf,
  takenBy,
  targetOf,
} from '../rules/codes.js';
import { isSafe } from '../rules/legality.js';
import { hasLegalMove } from '../rules/moves.js';
import { squareName } from '../vocabulary.js';

const NEEDS_FILE = 1 << 25;
const NEEDS_RANK = 1 << 26;
export const GIVES_CHECK: number = 1 << 27;
export const GIVES_MATE: number = 1 << 28;
export const BY_BLACK: number = 1 << 29;

/** Plays a move, and gives it marked. `mayHaveRivals` is false if it is known to need no origin. */
export function playMarked(board: Board, move: number, mayHaveRivals: boolean): number {
  let marks = board.turn === BLACK ? BY_BLACK : 0;
  if (mayHaveRivals) marks |= originNeeded(board, move);
  board.play(move);
  if (board.inCheck) marks |= hasLegalMove(board) ? GIVES_CHECK : GIVES_CHECK | GIVES_MATE;
  return move | marks;
}

/** The move marked, with the board left as it was. */
export function marked(board: Board, move: number): number {
  const memento = board.memento();
  const result = playMarked(board, move, true);
  board.undo(move, memento);
  return result;
}

/** Standard 8.2.3.4: among legal moves, the file if that settles it, else the rank, else both. */
function originNeeded(board: Board, move: number): number {
  const type = moverOf(move);
  if (type <= PAWN || type === KING) return 0;
  const from = originOf(move);
  let hasRival = false;
  let sharesFile = false;
  let sharesRank = false;
  for (let index = findArrivals(board, type, targetOf(move)) - 1; index >= 0; index--) {
    const rival = ARRIVALS[index]!;
    if (originOf(rival) === from || !isSafe(board, rival)) continue;
    hasRival = true;
    sharesFile ||= fileOf(originOf(rival)) === fileOf(from);
    sharesRank ||= rankOf(originOf(rival)) === rankOf(from);
  }
  if (!sharesFile) return hasRival ? NEEDS_FILE : 0;
  return sharesRank ? NEEDS_FILE | NEEDS_RANK : NEEDS_RANK;
}

export const checkMark = (move: number): string =>
  move & GIVES_MATE ? '#' : move & GIVES_CHECK ? '+' : '';

/** The SAN of a marked move. */
export function formatSan(move: number): string {
  return bareSan(move) + checkMark(move);
}

/** The same without its check mark. */
export function bareSan(move: number): string {
  if (kindOf(move) === NULL_MOVE) return '--';
  if (kindOf(move) === CASTLING) return isKingside(move) ? 'O-O' : 'O-O-O';
  const from = squareName(originOf(move));
  const isPawn = moverOf(move) === PAWN;
  const captures = takenBy(move) !== 0;
  return (
    (isPawn ? '' : PIECE_LETTERS.charAt(moverOf(move))) +
    (move & NEEDS_FILE || (isPawn && captures) ? from.charAt(0) : '') +
    (move & NEEDS_RANK ? from.charAt(1) : '') +
    (captures ? 'x' : '') +
    squareName(targetOf(move)) +
    (promotionOf(move) ? `=${PIECE_LETTERS.charAt(promotionOf(move))}` : '')
  );
}
