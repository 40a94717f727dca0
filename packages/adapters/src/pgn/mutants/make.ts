import type { Mutant } from '@proj/adapter-api';
import type { Game, Move, MoveNode } from '@proj/pgn-core';
import { NARRATION, tellMoves, tellTags, type Narration } from '@proj/pgn-core/steps';
import { isMove } from '../focus.js';
import { between, gamesOf, plyOf, type Task } from '../tasks.js';
import type { Misreading } from './misreadings.js';

type Answer = (game: Game, ply: number | undefined, input: string) => string;

export function mutant(task: Task, id: string, description: string, answer: Answer): Mutant {
  const solve: Mutant['solve'] = (input, options) =>
    gamesOf(input, options)
      .map((game) => `${answer(game, plyOf(options), input)}\n`)
      .join(between(task));
  return { id, description, solve };
}

/** A mutant that narrates with some steps swapped. */
export const narrator =
  (task: 'summary' | 'moves') =>
  (id: string, description: string, swap: Partial<Narration>): Mutant =>
    mutant(task, id, description, (game) =>
      (task === 'summary' ? tellTags : tellMoves)(game, { ...NARRATION, ...swap }).join('\n'),
    );

/** The engine's reading of a move, with a mistake made in it. */
export const misreading =
  (misread: Misreading['misread']) =>
  (node: MoveNode): Move => {
    const move = NARRATION.move(node);
    return move.kind === 'null' ? move : { ...move, ...misread(move, node) };
  };

export const WHOLE_TURNS = "drops a last move of White's that has no reply";

export function withWholeTurns(game: Game): Game {
  const { end } = game;
  if (isMove(end) && end.move.colour === 'white') end.remove();
  return game;
}
