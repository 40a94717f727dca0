// The options that the grading commands share.
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { SetupError, type Adapter, type Options, type OptionSpec } from '@proj/adapter-api';
import { statOf } from '@proj/files';
import { adapterOption, adapterOptionValues, amount, wholeNumber } from '@proj/program';
import {
  BUILD_LIMITS,
  DEFAULT_LIMITS,
  SANDBOX_CHOICES,
  type Limits,
  type Recipe,
  type SandboxChoice,
} from '@proj/sandbox';
import { InvalidArgumentError, Option, type Command } from 'commander';
import type { GraderContext } from '../features/session.js';
import type { ReporterChoice } from '../reports/open-reporters.js';
import { REPORTERS } from '../reports/registry.js';
import { readQueueFlags, type QueueFlags } from '../run/queue/options.js';

export interface Settings {
  readonly adapter: Adapter | undefined;
  /** The values given for adapters' options, such as `--ply`. */
  readonly options: Options;
  readonly only: readonly string[];
  readonly jobs: number;
  /** With the defaults filled in. */
  readonly limits: Limits;
  /** Only those that were given, which should win over a rubric's. */
  readonly givenLimits: Partial<Limits>;
  readonly sandbox: SandboxChoice;
  readonly reporters: readonly ReporterChoice[];
  readonly state: string;
  /** With `run --shrink`, how many runs to spend on each failure. */
  readonly shrinkRuns?: number | undefined;
  /** Where the workers are, if programs do not run on this machine. */
  readonly queue?: QueueFlags | undefined;
  /** What `--build`, `--env` and `--expose` say. */
  readonly recipe: Omit<Recipe, 'command'>;
}

interface Flags {
  readonly adapter?: string;
  readonly only?: string[];
  readonly jobs?: number;
  readonly timeLimit?: number;
  readonly memoryLimit?: number;
  readonly outputLimit?: number;
  readonly sandbox?: SandboxChoice;
  readonly reporter?: ReporterChoice[];
  readonly state?: string;
  readonly build?: string;
  readonly env?: string[];
  readonly expose?: string[];
}

export const repeated =
  <T>(parse: (text: string) => T) =>
  (text: string, earlier: T[] = []): T[] => [...earlier, parse(text)];

/** Adds `--adapter`, the adapters' own options, the limits, the sandbox and the reporters. */
export function withGradingOptions(command: Command, context: GraderContext): Command {
  const { seconds, memoryMib, outputMib } = DEFAULT_LIMITS;
  const reporters = Object.keys(REPORTERS).join(', ');
  command
    .option('--adapter <id>', 'the task, such as game/task (default: recognised from the tests)')
    .option('--jobs <n>', 'programs to run at once (default: the cores)', wholeNumber(1, 1024))
    .option('--time-limit <seconds>', `CPU time a case (default: ${seconds})`, amount(86_400))
    .option('--memory-limit <mib>', `memory a case (default: ${memoryMib})`, amount(2 ** 20))
    .option('--output-limit <mib>', `output a case (default: ${outputMib})`, amount(256))
    .addOption(
      new Option('--sandbox <kind>', 'how to confine programs')
        .choices(SANDBOX_CHOICES)
        .default('auto'),
    )
    .option('--expose <path>', 'show a path in the sandbox (repeatable)', repeated(String))
    .option('--env <name[=value]>', 'give programs a variable (repeatable)', repeated(variable))
    .option('--reporter <name[=file]>', `${reporters} (repeatable)`, repeated(reporterChoice))
    .option('--state <dir>', "the folder of a class's journal (default: .arbiter)");
  for (const spec of adapterOptionSpecs(context)) command.addOption(adapterOption(spec));
  return command;
}

export function withOnlyOption(command: Command): Command {
  const description = 'only the tests with this name; * is any text (repeatable)';
  return command.option('--only <name>', description, repeated(String));
}

export function withBuildOption(command: Command): Command {
  return command.option('--build <command>', 'a shell line that builds the program, in a copy');
}

/** What a parsed command was told. Options that it does not have take their defaults. */
export function readSettings(command: Command, context: GraderContext): Settings {
  const flags = command.opts<Flags>();
  const { io } = context;
  const givenLimits = {
    ...(flags.timeLimit && { seconds: flags.timeLimit }),
    ...(flags.memoryLimit && { memoryMib: flags.memoryLimit }),
    ...(flags.outputLimit && { outputMib: flags.outputLimit }),
  };
  const variables = flags.env?.map((text): [string, string] => {
    const [name, value] = splitAtEquals(text);
    return [name, value ?? io.env[name] ?? ''];
  });
  const visible = flags.expose?.map((path) => {
    if (statOf(resolve(io.cwd, path))) return resolve(io.cwd, path);
    throw new SetupError(`--expose ${path}: no such file or folder`);
  });
  return {
    adapter: flags.adapter === undefined ? undefined : findAdapter(flags.adapter, context),
    options: adapterOptionValues(command, adapterOptionSpecs(context)),
    only: flags.only ?? [],
    jobs: flags.jobs ?? availableParallelism(),
    limits: { ...DEFAULT_LIMITS, ...givenLimits },
    givenLimits,
    sandbox: flags.sandbox ?? 'auto',
    reporters: flags.reporter ?? [],
    state: flags.state ?? '.arbiter',
    queue: readQueueFlags(command),
    recipe: {
      build: flags.build ? { command: flags.build, limits: BUILD_LIMITS } : undefined,
      env: variables && Object.fromEntries(variables),
      visible,
    },
  };
}

function findAdapter(id: string, { catalogue }: GraderContext): Adapter {
  const adapter = catalogue.adapters.get(id);
  if (adapter) return adapter;
  const hint = `choose from ${[...catalogue.adapters.keys()].join(', ')}, or load one with --plugin`;
  throw new SetupError(`there is no adapter called ${id}`, { hint });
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

function reporterChoice(text: string): ReporterChoice {
  const [name, file] = splitAtEquals(text);
  if (!Object.hasOwn(REPORTERS, name)) {
    throw new InvalidArgumentError(`Choose from ${Object.keys(REPORTERS).join(', ')}.`);
  }
  if (file === '') throw new InvalidArgumentError('A file must follow the "=".');
  return { name, file: file === '-' ? undefined : file };
}
