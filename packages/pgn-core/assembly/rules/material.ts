import { Board } from './board';
import { DARK_SQUARES } from './sets';

/** Whether neither side has the pieces to mate: one knight at most, or bishops on one shade. */
export function isInsufficientMaterial(board: Board): bool {
  const men = board.occupied & ~board.kings;
  if (men === board.knights) return popcnt(men) <= 1;
  return men === (board.bishops & DARK_SQUARES) || men === (board.bishops & ~DARK_SQUARES);
}
