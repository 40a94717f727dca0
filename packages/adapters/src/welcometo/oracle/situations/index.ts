// The situations of the rules that an input holds. An invalid input holds only that of its fault,
// since the answer `false` shows nothing of the rest.
import type { Variant } from '@proj/welcometo-core';
import { readScoring, readTurn } from '../../inputs.js';
import type { TaskName } from '../../task.js';
import { ofProposal, ofTurn } from './moves.js';
import { ofScoring } from './scores.js';
import { ofGameState, ofPlayerState } from './states.js';

export const SITUATIONS: Record<TaskName, (input: string, variant: Variant) => Iterable<string>> = {
  'player-state': ofPlayerState,
  'game-state': ofGameState,
  'check-move': ofProposal,
  move: (input, variant) => ofTurn(readTurn(input, variant)),
  score: (input, variant) => ofScoring(...readScoring(input, variant)),
};
