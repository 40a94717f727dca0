// The options that the grading commands share.
import type { OptionSpec } from '@proj/adapter-api';
import type { GradingOptions, ReporterChoice } from '@proj/grader-core';
import { adapterOption, adapterOptionValues, amount, wholeNumber } from '@proj/program';
import { DEFAULT_LIMITS, SANDBOX_CHOICES, type SandboxChoice } from '@proj/sandbox';
import { InvalidArgumentError, Option, type Command } from 'commander';
import type { GraderContext } from '../shared/context.js';
import { takeQueueOptions } from './queue-options.js';

interface Flags {
  readonly adapter?: string;
  readonly task?: string;
  readonly reference?: string;
  readonly only?: string[];
  readonly jobs?: number;
  readonly timeLimit?: number;
  readonly memoryLimit?: number;
  readonly outputLimit?: number;
  readonly sandbox?: SandboxChoice;
  readonly coldStart?: boolean;
  readonly reporter?: ReporterChoice[];
  readonly state?: string;
  readonly build?: string;
  readonly fresh?: boolean;
  readonly encoding?: string;
  readonly env?: string[];
  readonly expose?: string[];
}

export const repeated =
  <T>(parse: (text: string) => T) =>
  (text: string, earlier: T[] = []): T[] => [...earlier, parse(text)];

/** Adds `--adapter`, the adapters' own options, the limits, the sandbox and the reporters. */
export function withGradingOptions(command: Command, context: GraderContext): Command {
  const { seconds, memoryMib, outputMib } = DEFAULT_LIMITS;
  const reporters = [...context.catalogue.reporters.keys()];
  command.option(
    '--adapter <id>',
    'the task, such as game/task (default: recognised from the tests)',
  );
  withTaskOptions(command)
    .option('--jobs <n>', 'programs to run at once (default: the cores)', wholeNumber(1, 1024))
    .option('--time-limit <seconds>', `CPU time a case (default: ${seconds})`, amount(86_400))
    .option('--memory-limit <mib>', `memory a case (default: ${memoryMib})`, amount(2 ** 20))
    .option('--output-limit <mib>', `output a case (default: ${outputMib})`, amount(256))
    .addOption(
      new Option('--sandbox <kind>', 'how to confine programs')
        .choices(SANDBOX_CHOICES)
        .default('auto'),
    )
    .option('--cold-start', 'start the interpreter afresh for every case')
    .option('--expose <path>', 'show a path in the sandbox (repeatable)', repeated(String))
    .option('--env <name[=value]>', 'give programs a variable (repeatable)', repeated(variable))
    .option(
      '--reporter <name[=file]>',
      `${reporters.join(', ')} (repeatable)`,
      repeated((text) => reporterChoice(text, reporters)),
    )
    .option('--state <dir>', "the folder of a class's journal (default: .arbiter)");
  withEncodingOption(command);
  for (const spec of adapterOptionSpecs(context)) command.addOption(adapterOption(spec));
  return command;
}

export function withEncodingOption(command: Command): Command {
  return command.option(
    '--encoding <name>',
    "of the staff's text files (default: UTF-8, or else Windows-1252)",
  );
}

export function withFreshOption(command: Command): Command {
  return command.option('--fresh', 'run every job, and reuse no result');
}

export function withTaskOptions(command: Command): Command {
  return command
    .option('--task <path>', 'a task file or a Kattis package, in place of --adapter')
    .option('--reference <program>', 'a right solution, in place of --task');
}

export function withOnlyOption(command: Command): Command {
  const description = 'only the tests with this name; * is any text (repeatable)';
  return command.option('--only <name>', description, repeated(String));
}

export function withBuildOption(command: Command): Command {
  return command.option('--build <command>', 'a shell line that builds the program, in a copy');
}

/** What a parsed command was told, as the library's options. */
export function gradingOptions(command: Command, context: GraderContext): GradingOptions {
  const flags = command.opts<Flags>();
  const { io } = context;
  const variables = flags.env?.map((text): [string, string] => {
    const [name, value] = splitAtEquals(text);
    return [name, value ?? io.env[name] ?? ''];
  });
  const {
    adapter,
    only,
    jobs,
    sandbox,
    coldStart,
    state,
    build,
    expose,
    fresh,
    encoding,
    reporter: chosen = [],
  } = flags;
  const isSilent = chosen.every(({ file }) => file !== undefined);
  return {
    ...{ adapter, only, jobs, sandbox, coldStart, state, build, expose, fresh, encoding },
    task: flags.task,
    reference: flags.reference,
    adapterOptions: adapterOptionValues(command, adapterOptionSpecs(context)),
    limits: {
      seconds: flags.timeLimit,
      memoryMib: flags.memoryLimit,
      outputMib: flags.outputLimit,
    },
    env: variables && Object.fromEntries(variables),
    reporters: isSilent ? [...chosen, { name: 'terminal' }] : chosen,
    stdout: io.stdout,
    ...takeQueueOptions(command, io),
  };
}

export function adapterOptionSpecs({ catalogue }: GraderContext): OptionSpec[] {
  const specs = [...catalogue.adapters.values()].flatMap(({ id, options = [] }) =>
    options.map((spec) => ({ ...spec, description: `for ${id}: ${spec.description}` })),
  );
  return specs.filter(({ name }, index) => specs.findIndex((s) => s.name === name) === index);
}

function splitAtEquals(text: string): [string, string | undefined] {
  const at = text.indexOf('=');
  return at < 0 ? [text, undefined] : [text.slice(0, at), text.slice(at + 1)];
}

function variable(text: string): string {
  if (/^[A-Za-z_]\w*(=|$)/.test(text)) return text;
  throw new InvalidArgumentError('It must be NAME or NAME=VALUE.');
}

function reporterChoice(text: string, known: readonly string[]): ReporterChoice {
  const [name, file] = splitAtEquals(text);
  if (!known.includes(name)) {
    throw new InvalidArgumentError(`Choose from ${known.join(', ')}.`);
  }
  if (file === '') throw new InvalidArgumentError('A file must follow the "=".');
  return { name, file: file === '-' ? undefined : file };
}
