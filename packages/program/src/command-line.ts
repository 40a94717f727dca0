import { showControls } from '@proj/text';
import { Command, CommanderError, InvalidArgumentError } from 'commander';
import { EXIT, type ExitStatus } from './errors.js';
import type { Io } from './io.js';
import { runWork, type Context } from './work.js';

export interface ProgramSpec {
  readonly name: string;
  readonly version: string;
  readonly description: string;
  /** Adds the commands. */
  define(program: Command, context: Context): Promise<void> | void;
}

/** Parses the arguments, runs the command that they name, and gives the exit status. */
export function runProgram(
  spec: ProgramSpec,
  args: readonly string[],
  io: Io,
): Promise<ExitStatus> {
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
  return runWork(spec.name, io, async (context) => {
    try {
      await spec.define(program, context);
      await program.parseAsync(args, { from: 'user' });
    } catch (error) {
      if (!(error instanceof CommanderError)) throw error;
      // It has already printed the help, the version, or what is wrong with the call.
      if (error.exitCode !== 0) context.exitWith(EXIT.couldNotRun);
    }
  });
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
