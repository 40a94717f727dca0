import type { DerivedInput } from '@proj/adapter-api';
import { applyMove, formatGameState, formatPlayerState, type Variant } from '@proj/welcometo-core';
import { createBot, playTurn, startMatch, turnOf } from '@proj/welcometo-core/play';
import type { TaskName } from './task.js';

const TURNS = [1, 2, 12];

/** Some turns of one game that a bot plays alone. */
export function samples(name: TaskName, variant: Variant): DerivedInput[] {
  const bot = createBot('greedy');
  const found: DerivedInput[] = [];
  let match = startMatch(1, { seed: 1, variant });
  while (found.length < TURNS.length) {
    const turn = turnOf(match, 0);
    const next = applyMove(turn, bot(turn));
    const game = formatGameState(turn.game);
    const [before, after] = [formatPlayerState(turn.sheet), formatPlayerState(next)];
    const inputs: Record<TaskName, string> = {
      'player-state': before,
      'game-state': game,
      'check-move': `[${game},${before},${after}]`,
      move: `[${game},${before}]`,
      score: `[${before},[]]`,
    };
    if (TURNS.includes(match.turn)) {
      found.push({ name: `turn ${match.turn} of a game`, input: `${inputs[name]}\n` });
    }
    match = playTurn(match, [next]);
  }
  return found;
}
