import {
  checkMove,
  formatGameState,
  readGameState,
  readPlayerState,
  type Problem,
  type Sheet,
} from '@proj/welcometo-core';
import { playTurn, startMatch, turnOf, type Match } from '@proj/welcometo-core/play';
import type { LoggedGame } from './log.js';
import { logFault } from './read-log.js';
import { resultsOf, type Ejection, type Game } from './referee-game.js';

/**
 * Plays a logged game again from its seed, checking every card, move and score.
 * @throws InputError at the first place where the log and the rules part.
 */
export function replayGame(log: LoggedGame): Game {
  const { ejections, turns } = log;
  const players = log.players.map(({ name, kind }) => ({ name, kind }));
  let match = startMatch(players.length, log);
  const history = [match];
  for (const [index, turn] of turns.entries()) {
    const at = `/turns/${index}`;
    if (match.ending) throw logFault(at, 'the game was already over');
    if (!isDealt(match, turn['game-state'])) {
      throw logFault(`${at}/game-state`, `seed ${log.seed} gives other cards on this turn`);
    }
    if (turn['player-states'].length !== players.length) {
      throw logFault(`${at}/player-states`, 'expected one item for each player');
    }
    const sheets = turn['player-states'].map((json, seat) =>
      sheetAfter({ match, seat, ejections }, json, `${at}/player-states/${seat}`),
    );
    match = playTurn(match, sheets);
    history.push(match);
  }
  if (!match.ending) throw logFault('/turns', 'the game is not over after its last turn');
  if (ejections.length !== match.seats.filter(({ ejected }) => ejected).length) {
    throw logFault('/ejections', 'expected one for each player who left the game');
  }
  const game = { players, history, ejections };
  const scores = JSON.stringify(resultsOf(game).map(([, score]) => score));
  if (scores !== JSON.stringify(log.scores)) throw logFault('/scores', `the moves score ${scores}`);
  return game;
}

function isDealt(match: Match, json: unknown): boolean {
  const reading = readGameState(JSON.stringify(json), match);
  return reading.ok && formatGameState(reading.value) === formatGameState(match.game);
}

function sheetAfter(
  { match, seat, ejections }: { match: Match; seat: number; ejections: readonly Ejection[] },
  json: unknown,
  pointer: string,
): Sheet | undefined {
  const isOut = ejections.some((ejection) => ejection.seat === seat && ejection.turn <= match.turn);
  if (isOut !== (json === null)) {
    throw logFault(pointer, isOut ? 'this player was ejected' : 'this player was not ejected');
  }
  if (isOut) return undefined;
  const reading = readPlayerState(JSON.stringify(json), match);
  if (!reading.ok) throw firstOf(reading.problems, pointer);
  const verdict = checkMove(turnOf(match, seat), reading.value);
  if (!verdict.ok) throw firstOf(verdict.problems, pointer);
  return reading.value;
}

function firstOf(problems: readonly Problem[], within: string): Error {
  const { pointer, message } = problems[0] as Problem;
  return logFault(within + pointer, message);
}
