import { parseGame, Position, type Game } from '@proj/pgn-core';
import { optionValue } from './read.js';

const pieceCount = (key: string): number => key.replace(/ .*|[\d/]/g, '').length;

/** Compares as many fields as were given, up to four: the pieces, the turn, castling, en passant. */
export function reachesFen(fen: string): (game: Game) => boolean {
  const fields = fen.trim().split(/\s+/);
  const { key } = optionValue('--fen', () =>
    fields.length === 1 ? withEitherTurn(fen) : Position.fromFen(fen),
  );
  return reaches(key.split(' ').slice(0, fields.length).join(' '));
}

export function reachesLine(moves: string): (game: Game) => boolean {
  return reaches(optionValue('--after', () => parseGame(moves).end.position.key));
}

/** Pieces alone are possible if they are so with either side to move. */
function withEitherTurn(pieces: string): Position {
  try {
    return Position.fromFen(`${pieces} b`);
  } catch {
    return Position.fromFen(`${pieces} w`);
  }
}

function reaches(wanted: string): (game: Game) => boolean {
  const wantedPieces = pieceCount(wanted);
  const isIt = ({ key }: Position): boolean => `${key} `.startsWith(`${wanted} `);
  return ({ root }) => {
    if (isIt(root.position)) return true;
    // Pieces never come back, so only one stretch of a game can match.
    let pieces = pieceCount(root.position.key);
    for (let node = root.next; node && pieces >= wantedPieces; node = node.next) {
      if (node.move.captured) pieces--;
      if (pieces === wantedPieces && isIt(node.position)) return true;
    }
    return false;
  };
}
