import type { Board } from './board.js';
import { BISHOP, fileOf, KING, KNIGHT, rankOf, TYPE_MASK } from './codes.js';

/** Whether neither side has the pieces to mate: one knight at most, or bishops on one shade. */
export function isInsufficientMaterial({ squares }: Board): boolean {
  const men = [...squares.entries()]
    .map(([square, piece]) => ({
      type: piece & TYPE_MASK,
      shade: (fileOf(square) + rankOf(square)) % 2,
    }))
    .filter(({ type }) => type !== 0 && type !== KING);
  if (men.length === 1 && men[0]?.type === KNIGHT) return true;
  return men.every(({ type, shade }) => type === BISHOP && shade === men[0]?.shade);
}
