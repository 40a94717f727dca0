import {
  BLACK,
  CASTLING,
  KING,
  kindOf,
  kingLandingOf,
  moverOf,
  NULL_MOVE,
  originOf,
  PAWN,
  promotionOf,
  ROOK,
  rookLandingOf,
  takenBy,
  targetOf,
  victimSquareOf,
} from '../codes';
import { Board } from './board';
import { homeRankOf } from './movement';
import { only, wholeRank } from './sets';

/** Changes the board in place. The move must be legal. */
export function play(board: Board, move: i32): void {
  const from = originOf(move);
  const to = targetOf(move);
  const isPawn = moverOf(move) === PAWN;
  if (kindOf(move) !== NULL_MOVE) {
    if (kindOf(move) === CASTLING) castle(board, move);
    else movePiece(board, move);
    board.castlers &= ~rightsLostBy(move, board.turn);
  }
  // These take no branch, as the processor could not foresee which way it would go.
  const isDoubleStep = i32(isPawn) & i32(abs(to - from) === 16);
  const resetsClock = i32(isPawn) | takenBy(move);
  board.skipped = select<u64>(only((from + to) >> 1), 0, isDoubleStep);
  board.halfmoveClock = select<i32>(0, board.halfmoveClock + 1, resetsClock);
  board.moveNumber += i32(board.turn === BLACK);
  board.turn = board.enemy;
}

function movePiece(board: Board, move: i32): void {
  const arriving = promotionOf(move) !== 0 ? promotionOf(move) : moverOf(move);
  board.lift(victimSquareOf(move), board.enemy, takenBy(move));
  board.lift(originOf(move), board.turn, moverOf(move));
  board.put(targetOf(move), board.turn + arriving);
}

function castle(board: Board, move: i32): void {
  board.lift(originOf(move), board.turn, KING);
  board.lift(targetOf(move), board.turn, ROOK);
  board.put(kingLandingOf(move), board.turn + KING);
  board.put(rookLandingOf(move), board.turn + ROOK);
}

/** A rook may not castle once it has moved or been taken, or its king has moved. */
function rightsLostBy(move: i32, colour: i32): u64 {
  const byKing = select<u64>(wholeRank(homeRankOf(colour)), 0, moverOf(move) === KING);
  return only(originOf(move)) | only(targetOf(move)) | byKing;
}
