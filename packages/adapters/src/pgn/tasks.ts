import { InputError, type Diagnostic, type Options } from '@proj/adapter-api';
import {
  boardState,
  ChessError,
  gameSummary,
  moveSummary,
  readGames,
  streamGames,
  type Game,
  type GameReading,
} from '@proj/pgn-core';

export type Task = 'summary' | 'moves' | 'board';

const NO_GAME: Diagnostic = { message: 'there is no game' };
const MOST_FAULTS = 50;

export const plyOf = ({ ply }: Options): number | undefined =>
  ply === undefined ? undefined : Number(ply);

/** One game's answer, with its line end. */
export function answer(task: Task, game: Game, options: Options): string {
  if (task === 'board') return `${JSON.stringify(boardState(game, plyOf(options)))}\n`;
  return `${task === 'summary' ? gameSummary(game) : moveSummary(game)}\n`;
}

/** A board is one line. Paragraphs need a blank line between them. */
export const between = (task: Task): string => (task === 'board' ? '' : '\n');

/** The game, or why it cannot be answered. */
function usable(
  { number, game, error }: GameReading,
  options: Options,
): { game: Game } | Diagnostic {
  if (error) {
    const { reason, at, excerpt, hint } = error;
    return { message: `game ${number}: ${reason}`, at, excerpt, hint };
  }
  const ply = plyOf(options);
  if (ply === undefined) return { game };
  try {
    game.at(ply);
    return { game };
  } catch (error) {
    if (!(error instanceof ChessError)) throw error;
    return { message: `game ${number}: ${error.reason}` };
  }
}

/** Every game of a test. Any fault is the test's. */
export function gamesOf(input: string, options: Options = {}): [Game, ...Game[]] {
  const games: Game[] = [];
  const faults: Diagnostic[] = [];
  for (const reading of readGames(input)) {
    const found = usable(reading, options);
    if ('game' in found) games.push(found.game);
    else if (faults.push(found) === MOST_FAULTS) break;
  }
  const [first, ...others] = games;
  if (faults.length > 0) throw new InputError(faults);
  if (first === undefined) throw new InputError([NO_GAME]);
  return [first, ...others];
}

export function solve(task: Task, input: string, options: Options): string {
  const answers = gamesOf(input, options).map((game) => answer(task, game, options));
  return answers.join(between(task));
}

export async function* stream(
  task: Task,
  bytes: AsyncIterable<Uint8Array>,
  options: Options,
): AsyncGenerator<string | Diagnostic> {
  let isEmpty = true;
  let separator = '';
  for await (const reading of streamGames(bytes)) {
    isEmpty = false;
    const found = usable(reading, options);
    yield 'game' in found ? separator + answer(task, found.game, options) : found;
    if ('game' in found) separator = between(task);
  }
  if (isEmpty) yield NO_GAME;
}
