// Setting up a position. A FEN may claim rights that its pieces rule out, so each claim is tested.
import { fileOf, KINGSIDE, NO_SQUARE, PAWN, QUEENSIDE, rankOf, ROOK, squareAt } from '../codes';
import { Board, BOARD_SIZE } from './board';
import { castlerOf, flankOf } from './castling';
import { forwardOf, homeRankOf } from './movement';
import { highest, lowest, only } from './sets';

const E_FILE = 4;

export function clearBoard(board: Board, turn: i32, chess960: bool): void {
  memory.fill(changetype<usize>(board), 0, BOARD_SIZE);
  board.turn = turn;
  board.chess960 = i32(chess960);
}

export function setCounters(board: Board, halfmoveClock: i32, moveNumber: i32): void {
  board.halfmoveClock = halfmoveClock;
  board.moveNumber = moveNumber;
}

/** The file of the rook that `K` or `Q` means in X-FEN, or -1 if there is none on that side. */
export function outermostRookFile(board: Board, colour: i32, side: i32): i32 {
  const rooks = board.pieces(colour, ROOK) & flankOf(colour, board.kingOf(colour), side);
  if (rooks === 0) return -1;
  return fileOf(side === KINGSIDE ? highest(rooks) : lowest(rooks));
}

/** Lets the rook on this file castle, if it and its king stand where they must. Says if they do. */
export function grantCastling(board: Board, colour: i32, file: i32): bool {
  const king = board.kingOf(colour);
  if (file < 0 || rankOf(king) !== homeRankOf(colour)) return false;
  const rook = squareAt(file, rankOf(king));
  if (board.pieceOn(rook) !== colour + ROOK) return false;
  const isOrthodox = fileOf(king) === E_FILE && (file === 0 || file === 7);
  if (!isOrthodox && !board.chess960) return false;
  const earlier = castlerOf(board, colour, rook > king ? KINGSIDE : QUEENSIDE);
  if (earlier !== NO_SQUARE) return earlier === rook;
  board.castlers |= only(rook);
  return true;
}

/** Notes that a pawn has just skipped this square, if one can have. Says if one can. */
export function markSkipped(board: Board, square: i32): bool {
  const forward = forwardOf(board.enemy);
  const isPossible =
    rankOf(square - 2 * forward) === homeRankOf(board.enemy) &&
    board.pieceOn(square + forward) === board.enemy + PAWN &&
    board.pieceOn(square) === 0 &&
    board.pieceOn(square - forward) === 0;
  if (isPossible) board.skipped = only(square);
  return isPossible;
}
