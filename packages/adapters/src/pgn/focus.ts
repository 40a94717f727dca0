import { significantLines, type Subject } from '@proj/adapter-api';
import type { Game, GameNode, MoveNode } from '@proj/pgn-core';
import { judge, mendedLines } from './judge.js';
import { answer, between, gamesOf, plyOf, type Task } from './tasks.js';

/** The part of a case that is worth showing. */
export interface Focus {
  readonly game: Game;
  readonly node: GameNode;
  /** If a program went wrong here: its line, or its board. */
  readonly mistake?: string;
}

/** Where a program first went wrong. If none did, the place asked about in each game. */
export function focusOf(task: Task, { input, options, output }: Subject): Focus[] {
  const ply = plyOf(options);
  const all = gamesOf(input, options).map((game) => ({
    game,
    node: ply === undefined ? game.end : game.at(ply),
  }));
  if (output === undefined) return all;
  const answers = all.map(({ game }) => answer(task, game, options));
  const isWhole = task === 'board' && all.length === 1;
  const lines = isWhole ? [output] : mendedLines(output, answers.join(between(task)));
  let next = 0;
  for (const [index, { game, node }] of all.entries()) {
    for (const [line, expected] of significantLines(answers[index] ?? '').entries()) {
      const mistake = lines[next++] ?? '';
      if (judge(task, { input, options, output: mistake, expected }).ok) continue;
      return [{ game, node: (task === 'moves' && game.mainline()[line]) || node, mistake }];
    }
    next += between(task).length;
  }
  return all.slice(-1);
}

export const isMove = (node: GameNode): node is MoveNode => node.parent !== undefined;

export function caption(node: GameNode): string {
  return isMove(node) ? `After ${node.label} (ply ${node.ply})` : 'At the start (ply 0)';
}
