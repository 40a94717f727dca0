import type { Variant } from '@proj/welcometo-core';
import type * as FastCheck from 'fast-check';
import type { TaskName } from '../../task.js';
import { arbitraryOf, type Dice } from './dice.js';
import { GAME_STATES } from './game-states.js';
import { drawProposal } from './moves.js';
import { PLAYER_STATES } from './player-states.js';
import { drawState } from './states.js';
import { drawScoring, drawTurn } from './turns.js';

const DRAWS: Record<TaskName, (dice: Dice, variant: Variant) => string> = {
  'player-state': (dice, variant) => drawState(PLAYER_STATES, dice, variant),
  'game-state': (dice, variant) => drawState(GAME_STATES, dice, variant),
  'check-move': drawProposal,
  move: drawTurn,
  score: drawScoring,
};

/**
 * Inputs on which every correct program agrees. A base input never uses the advanced variant's
 * words, since the course runs base tests against advanced programs too.
 */
export function generate(
  fc: typeof FastCheck,
  task: TaskName,
  variant: Variant,
): FastCheck.Arbitrary<string> {
  return arbitraryOf(fc, (dice) => DRAWS[task](dice, variant));
}
