import { PluginError } from '@proj/adapter-api/loader';
import { showControls } from '@proj/text';
import { Command, CommanderError, InvalidArgumentError } from 'commander';
import { causeOf, errorCode, EXIT, ExitError, type ExitStatus } from './errors.js';
import type { Io } from './io.js';
import { coloursFor } from './report.js';

/** What a command's action is given. */
export interface Context {
  readonly io: Io;
  /** Sets the exit status. The worst one stands. */
  exitWith(status: ExitStatus): void;
}

export interface ProgramSpec {
  readonly name: string;
  readonly version: string;
  readonly description: string;
  /** Adds the commands. */
  define(program: Command, context: Context): Promise<void> | void;
}

/** Parses the arguments, runs the command that they name, and gives the exit status. */
export async function runProgram(
  spec: ProgramSpec,
  args: readonly string[],
  io: Io,
): Promise<ExitStatus> {
  let status: ExitStatus = EXIT.success;
  const program = new Command(spec.name)
    .description(spec.description)
    .version(spec.version)
    .option('--plugin <module>', 'load a plugin: a file or a package (repeatable)')
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({
      writeOut: (text) => io.stdout.write(text),
      writeErr: (text) => io.stderr.write(showControls(text)),
    })
    .showHelpAfterError('(add --help for usage and examples)')
    .exitOverride();
  try {
    await spec.define(program, { io, exitWith: (next) => void (next > status && (status = next)) });
    await program.parseAsync(args, { from: 'user' });
    return status;
  } catch (error) {
    return reportFatal(spec.name, error, io);
  }
}

function reportFatal(program: string, error: unknown, io: Io): ExitStatus {
  if (error instanceof CommanderError)
    return error.exitCode === 0 ? EXIT.success : EXIT.couldNotRun;
  const { red } = coloursFor(io.stderr);
  io.stderr.write(`${red(showControls(`${program}: ${describe(error)}`))}\n`);
  if (io.env.ARBITER_DEBUG && error instanceof Error) io.stderr.write(`${error.stack}\n`);
  if (!(error instanceof ExitError)) return EXIT.couldNotRun;
  if (error.hint !== undefined) io.stderr.write(`  hint: ${showControls(error.hint)}\n`);
  return error.status;
}

function describe(error: unknown): string {
  if (error instanceof ExitError || error instanceof PluginError) return error.message;
  if (errorCode(error) === undefined || !(error instanceof Error && 'syscall' in error)) {
    return `internal error: ${causeOf(error)} (set ARBITER_DEBUG=1 to see where)`;
  }
  return 'path' in error ? `${String(error.path)}: ${causeOf(error)}` : causeOf(error);
}

/** Ends a command's `--help` with examples. */
export function withExamples(command: Command, examples: readonly string[]): Command {
  return command.addHelpText('after', ['\nExamples:', ...examples].join('\n  '));
}

/** A parser for an option whose value is a whole number in a range. */
export function wholeNumber(
  least: number,
  most: number = Number.MAX_SAFE_INTEGER,
): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    const range = most === Number.MAX_SAFE_INTEGER ? `${least} up` : `${least} to ${most}`;
    throw new InvalidArgumentError(`It must be a whole number from ${range}.`);
  };
}

/** A parser for an option whose value is a number above 0, such as a time. */
export function amount(most: number): (text: string) => number {
  return (text) => {
    const value = /^(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) : 0;
    if (value > 0 && value <= most) return value;
    throw new InvalidArgumentError(`It must be a number above 0 and at most ${most}.`);
  };
}
