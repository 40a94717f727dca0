import type { PieceMove, Position, Square } from '@proj/pgn-core';

const FILES = 'abcdefgh';

export const fileOf = (square: Square): number => FILES.indexOf(square.charAt(0));
export const rankOf = (square: Square): number => Number(square.charAt(1)) - 1;
const squareAt = (file: number, rank: number): Square =>
  `${FILES.charAt(file)}${rank + 1}` as Square;
const SQUARES = Array.from({ length: 64 }, (_, index) =>
  squareAt(index % 8, Math.floor(index / 8)),
);

/** Where the mover's other pieces of the same kind stand. */
export function twinsOf({ colour, piece, from }: PieceMove, position: Position): Square[] {
  return SQUARES.filter((square) => {
    const other = position.pieceAt(square);
    return square !== from && other?.type === piece && other.colour === colour;
  });
}

/** Whether such a piece on this square would reach the target on an empty board. */
export function isInLine({ piece, to }: Pick<PieceMove, 'piece' | 'to'>, square: Square): boolean {
  const files = Math.abs(fileOf(to) - fileOf(square));
  const ranks = Math.abs(rankOf(to) - rankOf(square));
  if (piece === 'knight') return files * ranks === 2;
  return files === ranks ? piece !== 'rook' : files * ranks === 0 && piece !== 'bishop';
}

/** Whether a move stays on one line from the king, as a pinned piece's must. */
export function movesAlong(from: Square, to: Square, king: Square): boolean {
  return between(king, to).includes(from) || between(king, from).includes(to);
}

export function isBlocked(position: Position, from: Square, to: Square): boolean {
  return between(from, to).some((square) => position.pieceAt(square) !== undefined);
}

/** The squares on the line between two squares. There are none if they are not in line. */
function between(from: Square, to: Square): Square[] {
  if (!isInLine({ piece: 'queen', to }, from)) return [];
  const files = fileOf(to) - fileOf(from);
  const ranks = rankOf(to) - rankOf(from);
  const length = Math.max(Math.abs(files), Math.abs(ranks)) - 1;
  return Array.from({ length }, (_, index) =>
    squareAt(
      fileOf(from) + Math.sign(files) * (index + 1),
      rankOf(from) + Math.sign(ranks) * (index + 1),
    ),
  );
}
