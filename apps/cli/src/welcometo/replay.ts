import { inputFaults } from '@proj/adapter-api';
import {
  EXIT,
  ExitError,
  openInputs,
  reportDiagnostic,
  type Context,
  type Input,
} from '@proj/program';
import type { Diagnostic } from '@proj/text';
import { printPicture } from './draw.js';
import { movePicture } from './games/move-picture.js';
import { printReport } from './games/print-report.js';
import { readLoggedGame } from './games/read-log.js';
import type { Game } from './games/referee-game.js';
import { replayGame } from './games/replay-game.js';
import { Standings } from './games/standings.js';
import { OversizeError } from './wire/framer.js';
import { valuesOf } from './wire/values.js';

export interface ReplayFlags {
  readonly json?: boolean;
  readonly game?: number;
  readonly draw?: string;
  readonly turn?: number;
  readonly svg?: boolean;
}

/** Room for a game of the most players, each with a refused reply. */
const GAME_LIMITS = { content: 2 ** 25, total: 2 ** 26 };

/** `arbiter welcometo replay`. A game that does not replay is reported, and the rest still count. */
export async function replay(file: string, flags: ReplayFlags, context: Context): Promise<void> {
  const { io } = context;
  if (flags.draw === undefined && (flags.svg || flags.turn)) {
    throw new ExitError('--svg and --turn go with --draw PLAYER');
  }
  const [input] = openInputs([file], io) as [Input];
  const only = flags.game ?? (flags.draw === undefined ? undefined : 1);
  const standings = new Standings();
  for await (const game of gamesOf(input, only, context)) {
    if (flags.draw === undefined) standings.add(game);
    else printPicture(io, movePicture(game, flags.draw, flags.turn), flags);
  }
  const report = standings.report();
  if (report) printReport(report, io.stdout, flags);
}

async function* gamesOf(
  input: Input,
  only: number | undefined,
  context: Context,
): AsyncGenerator<Game> {
  let number = 0;
  const refuse = (fault: Diagnostic): void => {
    reportDiagnostic(context.io, fault, { name: `${input.name}: game ${number}` });
    context.exitWith(EXIT.failure);
  };
  try {
    for await (const line of valuesOf(input.text(), GAME_LIMITS)) {
      if (++number !== (only ?? number)) continue;
      const outcome = attempt(line);
      if ('history' in outcome) yield outcome;
      else refuse(outcome);
      // Text that is not even an object is no log, and may have any number of lines.
      if (number === only || !line.startsWith('{')) return;
    }
  } catch (error) {
    if (!(error instanceof OversizeError)) throw error;
    number++;
    return refuse({ message: `it is ${error.message}` });
  }
  if (number > 0 && only === undefined) return;
  const cause = number === 0 ? 'the log is empty' : `the log ends with game ${number}`;
  throw new ExitError(`${input.name}: ${cause}`, { status: EXIT.failure });
}

function attempt(line: string): Game | Diagnostic {
  try {
    return replayGame(readLoggedGame(line));
  } catch (error) {
    const [fault] = inputFaults(error) ?? [];
    if (!fault) throw error;
    return fault;
  }
}
