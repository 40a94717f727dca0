import type { Mutant } from '@proj/adapter-api';
import {
  boardState,
  fromAlgNotn,
  toAlgNotn,
  type BoardArray,
  type Cell,
  type Game,
  type Square,
} from '@proj/pgn-core';
import { boardArray } from '@proj/pgn-core/steps';
import { misreading, mutant, WHOLE_TURNS, withWholeTurns } from './make.js';
import { MISREADINGS, type Misreading } from './misreadings.js';

/** Keeps a board of its own, on which it makes the engine's changes for each move but `misread`. */
function misplayed(game: Game, ply: number | undefined, misread: Misreading['misread']): string {
  const board = boardArray(game.root.position);
  const put = (square: Square, cell: Cell): void => {
    const [file, rank] = fromAlgNotn(square);
    board[file]![rank] = cell;
  };
  for (const node of game.mainline().slice(0, ply)) {
    const [move, thought] = [node.move, misreading(misread)(node)];
    if (thought.kind !== 'null' && JSON.stringify(thought) !== JSON.stringify(move)) {
      const type = thought.promotion ?? thought.piece;
      put(thought.from, '');
      put(
        thought.to,
        (thought.colour.charAt(0) +
          (type === 'knight' ? 'N' : type.charAt(0).toUpperCase())) as Cell,
      );
      if (thought.castling) {
        const rank = thought.to.charAt(1);
        put(`h${rank}` as Square, '');
        put(`f${rank}` as Square, thought.colour === 'white' ? 'wR' : 'bR');
      }
      continue;
    }
    const before = boardArray(node.parent.position);
    boardArray(node.position).forEach((cells, file) =>
      cells.forEach(
        (cell, rank) => cell === before[file]![rank] || put(toAlgNotn(file, rank), cell),
      ),
    );
  }
  return JSON.stringify(board);
}

const ofBoard = (id: string, description: string, misread: Misreading['misread']): Mutant =>
  mutant('board', id, description, (game, ply) => misplayed(game, ply, misread));

const laidOut = (id: string, description: string, lay: (board: BoardArray) => unknown): Mutant =>
  mutant('board', id, description, (game, ply) => JSON.stringify(lay(boardState(game, ply))));

export const board: readonly Mutant[] = [
  ...MISREADINGS.map(({ id, description, misread }) => ofBoard(id, description, misread)),
  ofBoard(
    'rook-stays',
    'moves only the king in castling',
    ({ castling }) => castling && { castling: undefined },
  ),
  ofBoard('stays-a-pawn', 'never promotes a pawn', () => ({ promotion: undefined })),
  ofBoard(
    'promotes-to-white',
    'makes every promoted piece white',
    ({ promotion }) => promotion && { colour: 'white' },
  ),
  laidOut('rank-first', 'indexes the board by rank, then file', (board) =>
    board.map((_, rank) => board.map((file) => file[rank])),
  ),
  laidOut('upside-down', 'counts ranks from the eighth', (board) =>
    board.map((file) => file.toReversed()),
  ),
  mutant('board', 'whole-turns', WHOLE_TURNS, (game, ply) =>
    misplayed(withWholeTurns(game), ply, () => false),
  ),
];
