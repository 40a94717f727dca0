// Programs with one mistake each, written from the rules and not from the adapters' mutants. They
// share no code with the engines, so they show how well a suite or a hunt does on unknown faults.
import { readFileSync } from 'node:fs';
import * as diplomacy from './diplomacy.js';
import * as pgn from './pgn.js';
import { read } from './welcometo/common.js';
import { isMove } from './welcometo/moves.js';
import { score } from './welcometo/score.js';
import { isGame, isSheet } from './welcometo/states.js';

const mistakes = JSON.parse(readFileSync(new URL('mistakes.json', import.meta.url), 'utf8'));
const starting = (game, start) => mistakes[game].filter((name) => name.startsWith(start));
const ofPlay = mistakes.pgn.filter((name) => !name.includes(':'));

const echoing = (isValid) => (input, has) => (isValid(read(input), has) ? input : 'false');
const printing = (answer) => (input, has) => String(answer(read(input), has));

const PROGRAMS = {
  'diplomacy/solve': [diplomacy.solve, mistakes.diplomacy],
  'pgn/summary': [pgn.gameSummary, starting('pgn', 'game:')],
  'pgn/moves': [pgn.moveSummary, [...ofPlay, ...starting('pgn', 'moves:')]],
  'pgn/board': [(input, has) => JSON.stringify(pgn.boardState(input, has)), ofPlay],
  'welcometo/advanced-player-state': [echoing(isSheet), starting('welcometo', 'state:')],
  'welcometo/advanced-game-state': [echoing(isGame), starting('welcometo', 'game:')],
  'welcometo/advanced-check-move': [printing(isMove), starting('welcometo', 'move:')],
  'welcometo/advanced-score': [printing(score), starting('welcometo', 'score:')],
};

/** For each adapter, the names of the mistakes, and the way to make a program with some of them. */
export const wrongPrograms = Object.entries(PROGRAMS).map(([id, [solve, names]]) => ({
  id,
  mistakes: names,
  making:
    (...made) =>
    (input) =>
      solve(input, (name) => made.includes(name)),
}));
