// The entry `@proj/pgn-core/steps`: the narration part by part, to word it another way.
import { checkedSquare, wrongArgument } from './arguments.js';
import { checkPosition, type Position } from './position.js';
import { squareName, typeCode, type PieceType, type Square } from './vocabulary.js';

export { boardArray } from './narrate/assignment.js';
export { NARRATION, tellMoves, tellTags, type Narration } from './narrate/sentences.js';

/** The squares from which the side to move has a piece of this type that reaches `to`, pinned or not. */
export function originsOf(position: Position, type: PieceType, to: Square): Square[] {
  checkPosition(position);
  if (typeCode(type) < 1) throw wrongArgument('type', 'a type of piece, such as "knight"', type);
  return position.board.originsOf(typeCode(type), checkedSquare(to, 'to')).map(squareName).sort();
}
