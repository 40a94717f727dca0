import type { Mutant } from '@proj/adapter-api';
import {
  fromAlgNotn,
  readFens,
  type Move,
  type MoveNode,
  type PieceMove,
  type Square,
} from '@proj/pgn-core';
import { NARRATION, tellMoves, type Narration } from '@proj/pgn-core/steps';
import { isMove } from '../focus.js';
import { misreading, mutant, narrator, WHOLE_TURNS, withWholeTurns } from './make.js';
import { MISREADINGS } from './misreadings.js';

const ofMoves = narrator('moves');
const missing = (isMissed: (move: PieceMove, node: MoveNode) => boolean): Partial<Narration> => ({
  move: misreading((move, node) => isMissed(move, node) && { check: false, mate: false }),
});

/** The last earlier move of the same game to end on this square. */
function arrivalOn(square: Square, { parent }: MoveNode): Move | undefined {
  for (let node = parent; isMove(node); node = node.parent)
    if (node.move.to === square) return node.move;
  return undefined;
}

/** Whether the piece that moved attacks the king itself. */
function checksItself(
  { piece, promotion, colour, to }: PieceMove,
  { position }: MoveNode,
): boolean {
  const [file, rank] = fromAlgNotn(to);
  const [kingFile, kingRank] = fromAlgNotn(
    position.kingSquare(colour === 'white' ? 'black' : 'white'),
  );
  const [across, up] = [Math.abs(kingFile - file), Math.abs(kingRank - rank)];
  const [straight, diagonal] = [across * up === 0, across === up];
  return {
    pawn: across * up === 1,
    knight: across * up === 2,
    bishop: diagonal,
    rook: straight,
    queen: straight || diagonal,
    king: false,
  }[promotion ?? piece];
}

export const moves: readonly Mutant[] = [
  ...MISREADINGS.map(({ id, description, misread }) =>
    ofMoves(id, description, { move: misreading(misread) }),
  ),
  ofMoves(
    'castles-quietly',
    'misses a check given by castling',
    missing(({ castling }) => !!castling),
  ),
  ofMoves(
    'promotes-quietly',
    'misses a check given by a promotion',
    missing(({ promotion }) => !!promotion),
  ),
  ofMoves(
    'direct-checks-only',
    'misses a discovered check',
    missing((move, node) => move.check && !move.castling && !checksItself(move, node)),
  ),
  ofMoves('mate-is-check', 'calls checkmate check', {
    ending: (move) => NARRATION.ending({ ...move, mate: false }),
  }),
  ofMoves('promotion-never-mates', 'calls a promotion that mates a check', {
    move: misreading(({ promotion }) => promotion && { mate: false }),
  }),
  ofMoves(
    'once-a-pawn',
    'still calls a promoted piece a pawn when it is captured where it was made',
    {
      move: misreading(
        ({ captured, to }, node) =>
          captured &&
          !!arrivalOn(to, node)?.promotion && { captured: { ...captured, type: 'pawn' } },
      ),
    },
  ),
  ofMoves('check-is-mate', 'says that a game which ends in check is won by mate', {
    outcome: (result, last) =>
      NARRATION.outcome(result, last).replace('resignation', last.isCheck() ? 'mate' : '$&'),
  }),
  ofMoves('always-resigns', 'says that every win is by resignation', {
    outcome: (result, last) => NARRATION.outcome(result, last).replace('mate', 'resignation'),
  }),
  ofMoves('last-mover-wins', 'gives a win to whoever moved last', {
    outcome: (result, last) =>
      NARRATION.outcome(
        result.length === 3 ? (last.turn === 'white' ? '0-1' : '1-0') : result,
        last,
      ),
  }),
  ofMoves('no-draws', 'takes 1/2-1/2 for 1-0, as it starts the same', {
    outcome: (result, last) => NARRATION.outcome(result === '1/2-1/2' ? '1-0' : result, last),
  }),
  mutant('moves', 'whole-turns', WHOLE_TURNS, (game) =>
    tellMoves(withWholeTurns(game), NARRATION).join('\n'),
  ),
  mutant('moves', 'first-line', 'reads only the first line of moves', (game, _, input) => {
    const [line] = readFens(/^1\..*/m.exec(input)?.[0] ?? '');
    game.mainline()[line?.plies ?? Infinity]?.remove();
    return tellMoves(game, NARRATION).join('\n');
  }),
];
