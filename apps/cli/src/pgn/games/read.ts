import { ChessError, streamGames, type GameReading } from '@proj/pgn-core';
import { EXIT, ExitError, reportDiagnostic, type Context, type ExitStatus } from '@proj/program';
import { showControls } from '@proj/text';
import { diagnosticOf, eachFile } from '../inputs.js';

/** What to print for a game, if anything. A bad game has been reported by then. */
export type Visitor = (reading: GameReading) => string | void;

/** Visits each game of each input in turn. */
export function eachGame(
  paths: readonly string[],
  context: Context,
  visit: Visitor,
): Promise<void> {
  const { isTerminal } = context.io.stdout;
  return eachFile(paths, context, async (file) => {
    for await (const reading of streamGames(file.bytes)) {
      if (reading.error) file.fail(diagnosticOf(reading.error));
      const text = visit(reading);
      if (text) file.print(isTerminal ? showControls(text) : text);
    }
  });
}

/**
 * Visits one game of an input, and reads no further. The faults of other games are no concern.
 * The games of an archive are counted on from one member to the next.
 */
export async function oneGame(
  path: string,
  wanted: number,
  context: Context,
  visit: Visitor,
): Promise<void> {
  let last = 0;
  let isWhole = true;
  await eachFile([path], context, async (file) => {
    // After a damaged member, nobody can tell which game has the wanted number.
    if (last === wanted || !isWhole) return;
    isWhole = false;
    for await (const reading of streamGames(file.bytes)) {
      if (++last !== wanted) continue;
      if (reading.error) file.fail(diagnosticOf(reading.error));
      return file.print(visit({ ...reading, number: wanted }) ?? '');
    }
    isWhole = true;
  });
  if (last === wanted || !isWhole) return;
  const message =
    last === 0 ? 'there is no game' : `there is no game ${wanted}: the last is ${last}`;
  reportDiagnostic(context.io, { message }, { name: path === '-' ? '<stdin>' : path });
  context.exitWith(EXIT.failure);
}

/** Gives the value of an option, or ends the program with the engine's reason for refusing it. */
export function optionValue<T>(
  name: string,
  read: () => T,
  status: ExitStatus = EXIT.couldNotRun,
): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof ChessError)) throw error;
    throw new ExitError(`${name}: ${error.reason}`, { status, hint: error.hint });
  }
}
