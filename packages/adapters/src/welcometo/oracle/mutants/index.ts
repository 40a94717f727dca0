import type { Mutant } from '@proj/adapter-api';
import type { Variant } from '@proj/welcometo-core';
import type { TaskName } from '../../task.js';
import { checkMoveMutants } from './check-move.js';
import { gameStateMutants } from './game-state.js';
import { moveMutants } from './move.js';
import { playerStateMutants } from './player-state.js';
import { scoreMutants } from './score.js';

export const MUTANTS: Readonly<Record<TaskName, (variant: Variant) => Mutant[]>> = {
  'player-state': playerStateMutants,
  'game-state': gameStateMutants,
  'check-move': checkMoveMutants,
  move: moveMutants,
  score: scoreMutants,
};
