import type { Variant } from '@proj/welcometo-core';
import type * as FastCheck from 'fast-check';
import type { TaskName } from '../../task.js';
import { arbitraryOf, type Aim } from './aims.js';
import { GAME_STATES } from './game-states.js';
import { proposalAims } from './moves.js';
import { PLAYER_STATES } from './player-states.js';
import { stateAims } from './states.js';
import { drawScoring, turnAims } from './turns.js';

const AIMS: Record<TaskName, (variant: Variant) => Aim[]> = {
  'player-state': (variant) => stateAims(PLAYER_STATES, variant),
  'game-state': (variant) => stateAims(GAME_STATES, variant),
  'check-move': proposalAims,
  move: turnAims,
  score: (variant) => [(dice) => drawScoring(dice, variant)],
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
  return arbitraryOf(fc, AIMS[task](variant));
}
