import { SetupError } from '@proj/adapter-api';
import { PluginError } from '@proj/adapter-api/loader';
import { showControls } from '@proj/text';
import { causeOf, errorCode, EXIT, ExitError, type ExitStatus } from './errors.js';
import type { Io } from './io.js';
import { coloursFor } from './report.js';

/** What a command's action is given. */
export interface Context {
  readonly io: Io;
  /** Sets the exit status. The worst one stands. */
  exitWith(status: ExitStatus): void;
}

/** Does a program's work, and gives the exit status. Whatever it throws becomes a sentence. */
export async function runWork(
  program: string,
  io: Io,
  work: (context: Context) => Promise<void>,
): Promise<ExitStatus> {
  let status: ExitStatus = EXIT.success;
  try {
    await work({ io, exitWith: (next) => void (next > status && (status = next)) });
    return status;
  } catch (error) {
    return reportFatal(program, error, io);
  }
}

function reportFatal(program: string, error: unknown, io: Io): ExitStatus {
  const { red } = coloursFor(io.stderr);
  io.stderr.write(`${red(showControls(`${program}: ${describe(error)}`))}\n`);
  if (io.env.ARBITER_DEBUG && error instanceof Error) io.stderr.write(`${error.stack}\n`);
  if (!(error instanceof ExitError || error instanceof SetupError)) return EXIT.couldNotRun;
  if (error.hint !== undefined) io.stderr.write(`  hint: ${showControls(error.hint)}\n`);
  return error instanceof ExitError ? error.status : EXIT.couldNotRun;
}

function describe(error: unknown): string {
  const isExpected = [ExitError, SetupError, PluginError].some((kind) => error instanceof kind);
  if (isExpected) return causeOf(error);
  if (errorCode(error) === undefined || !(error instanceof Error && 'syscall' in error)) {
    return `internal error: ${causeOf(error)} (set ARBITER_DEBUG=1 to see where)`;
  }
  return 'path' in error ? `${String(error.path)}: ${causeOf(error)}` : causeOf(error);
}
