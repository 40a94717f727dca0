// The entry `@proj/pgn-core/steps`: the narration part by part, to word it another way.
import { arrivals } from './rules/arrivals.js';
import { originOf } from './rules/codes.js';
import { checkedSquare, type Position } from './position.js';
import { squareName, typeCode, type PieceType, type Square } from './vocabulary.js';

export { boardArray } from './narrate/assignment.js';
export { NARRATION, tellMoves, tellTags, type Narration } from './narrate/sentences.js';

/** The squares from which the side to move has a piece of this type that reaches `to`, pinned or not. */
export function originsOf(position: Position, type: PieceType, to: Square): Square[] {
  const moves = arrivals(position.board, typeCode(type), checkedSquare(to));
  return moves.map((move) => squareName(originOf(move))).sort();
}
