import type { Move, PieceMove } from '@proj/pgn-core';

/** The file and the rank by which a move's SAN tells its piece from others. Either may be ''. */
export function namedOrigin(move: Move): { file: string; rank: string } {
  if (!canNameOrigin(move)) return { file: '', rank: '' };
  const beforeTarget = move.san.slice(0, move.san.lastIndexOf(move.to));
  const ifNamed = (coordinate: string): string =>
    beforeTarget.includes(coordinate) ? coordinate : '';
  return { file: ifNamed(move.from.charAt(0)), rank: ifNamed(move.from.charAt(1)) };
}

/** The move's SAN with each way of naming its origin, as the handout allows them where not needed. */
export function spellingsOf(move: Move): string[] {
  if (!canNameOrigin(move)) return [move.san];
  const { san, from } = move;
  const { file, rank } = namedOrigin(move);
  const ending = san.slice(1 + file.length + rank.length);
  return ['', from.charAt(0), from.charAt(1), from].map(
    (origin) => san.charAt(0) + origin + ending,
  );
}

function canNameOrigin(move: Move): move is PieceMove {
  return move.kind !== 'null' && move.piece !== 'pawn' && move.piece !== 'king';
}
