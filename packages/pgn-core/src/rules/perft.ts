import type { Board } from './board.js';
import { addLegalMoves, MOST_MOVES } from './moves.js';

/** The number of ways to play `depth` legal half-moves. */
export function countPaths(board: Board, depth: number): number {
  return depth === 0 ? 1 : countFrom(board, depth, new Int32Array(depth * MOST_MOVES), 0);
}

function countFrom(board: Board, depth: number, list: Int32Array, start: number): number {
  const end = addLegalMoves(board, list, start);
  if (depth === 1) return end - start;
  const memento = board.memento();
  let paths = 0;
  for (let index = start; index < end; index++) {
    const move = list[index]!;
    board.play(move);
    paths += countFrom(board, depth - 1, list, end);
    board.undo(move, memento);
  }
  return paths;
}
