// Which pawns are still at home, and how many pieces are left, can be followed from the moves alone.
// Few positions past the opening share this outline with a named one, so few need working out.
// Chess databases know the technique as a home-pawn signature.
import type { Move } from '../move.js';

/** A bit for each of the 16 pawns that is at home, and above those the number of pieces. */
export type Outline = number;

const ONE_PIECE = 2 ** 16;

/** @param key A position's key. */
export function outlineOf(key: string): Outline {
  const placement = key.slice(0, key.indexOf(' '));
  const ranks = placement.replace(/\d/g, (gap) => '.'.repeat(Number(gap))).split('/');
  let outline = placement.replace(/[\d/]/g, '').length * ONE_PIECE;
  [...'abcdefgh'].forEach((file, index) => {
    if (ranks[6]![index] === 'P') outline |= homeBit(`${file}2`);
    if (ranks[1]![index] === 'p') outline |= homeBit(`${file}7`);
  });
  return outline;
}

/** No pawn ever comes home, so any move from or to a home square leaves it without its pawn. */
export function outlineAfter(outline: Outline, move: Move): Outline {
  if (!move.from) return outline;
  const left = outline & ~homeBit(move.from) & ~homeBit(move.to);
  return move.captured ? left - ONE_PIECE : left;
}

function homeBit(square: string): number {
  const file = square.charCodeAt(0) - 'a'.charCodeAt(0);
  if (square[1] === '2') return 1 << file;
  return square[1] === '7' ? 1 << (file + 8) : 0;
}
