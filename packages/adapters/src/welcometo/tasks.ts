import { compareJson, InputError, pass, wrongAnswer, type Attempt } from '@proj/adapter-api';
import {
  applyMove,
  checkMove,
  describeGameState,
  describeMove,
  formatGameState,
  formatPlayerState,
  legalMoves,
  readGameState,
  readPlayerState,
  scoreSheet,
  type Move,
  type Reading,
  type ReadOptions,
  type Turn,
  type Verdict,
} from '@proj/welcometo-core';
import { listProblems, listScore, stateProblem } from './explain.js';
import { readable, readScoring, readTurn, verdictOn } from './inputs.js';
import type { Task, TaskName } from './task.js';

const judge: Task['judge'] = ({ output, expected }: Attempt) => compareJson(output, expected);

/** The answer is written from the model, so each valid input makes a real round trip. */
function stateTask<T>(
  noun: string,
  read: (text: string, options: ReadOptions) => Reading<T>,
  format: (state: T) => string,
): Task {
  return {
    solve(input, variant) {
      const reading = readable(read(input, { variant }));
      return reading.ok ? format(reading.value) : 'false';
    },
    judge,
    explain({ input }, variant) {
      const reading = readable(read(input, { variant }));
      if (reading.ok) return [`This is a valid ${noun}, so the answer is the same value.`];
      return listProblems(`This is not a valid ${noun}, so the answer is false`, reading.problems);
    },
  };
}

const checkMoveTask: Task = {
  solve: (input, variant) => String(verdictOn(input, variant).ok),
  judge,
  explain: ({ input }, variant) => explainVerdict('The move', verdictOn(input, variant)),
};

const moveTask: Task = {
  solve(input, variant) {
    const turn = readTurn(input, variant);
    return formatPlayerState(applyMove(turn, firstMove(turn)));
  },
  judge({ input, output }, variant) {
    const verdict = verdictOnAnswer(readTurn(input, variant), output);
    if (verdict.ok) return pass();
    if (output.trim() === '') return wrongAnswer('expected a player state, got no output');
    return wrongAnswer(verdict.problems.slice(0, 1).map(stateProblem).join());
  },
  explain({ input, output }, variant) {
    const turn = readTurn(input, variant);
    return [
      `Any legal move is right. One ${describeMove(firstMove(turn))}.`,
      ...describeGameState(turn.game).map((line) => `  ${line}`),
      ...(output === undefined
        ? []
        : explainVerdict('The move that was given', verdictOnAnswer(turn, output))),
    ];
  },
};

const scoreTask: Task = {
  solve: (input, variant) => scoreSheet(...readScoring(input, variant)).exactTotal,
  judge,
  explain({ input }, variant) {
    const scoring = readScoring(input, variant);
    return listScore(scoreSheet(...scoring), ...scoring);
  },
};

export const TASKS: Readonly<Record<TaskName, Task>> = {
  'player-state': stateTask('player state', readPlayerState, formatPlayerState),
  'game-state': stateTask('game state', readGameState, formatGameState),
  'check-move': checkMoveTask,
  move: moveTask,
  score: scoreTask,
};

function firstMove(turn: Turn): Move {
  const [move] = legalMoves(turn);
  if (move) return move;
  const message = 'there is no legal move: no number fits, and the sheet has three refusals';
  throw new InputError([{ pointer: '/1/refusals', message }]);
}

function verdictOnAnswer(turn: Turn, output: string): Verdict {
  const answer = readPlayerState(output, turn);
  return answer.ok ? checkMove(turn, answer.value) : answer;
}

function explainVerdict(subject: string, verdict: Verdict): string[] {
  if (verdict.ok) return [`${subject} is legal: it ${describeMove(verdict.move)}.`];
  return listProblems(`${subject} is illegal`, verdict.problems);
}
