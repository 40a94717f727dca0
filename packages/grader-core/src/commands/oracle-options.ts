// The options of the commands that make up inputs.
import { SetupError } from '@proj/adapter-api';
import { DEFAULT_HUNT, type Task } from '@proj/oracle';
import { wholeNumber } from '@proj/program';
import { Option, type Command } from 'commander';
import type { GraderContext } from '../features/session.js';
import type { Settings } from './options.js';

export function withSeedOption(command: Command): Command {
  const description = 'another number gives other inputs';
  return command.option('--seed <n>', description, wholeNumber(0), DEFAULT_HUNT.seed);
}

export function withShrinkRunsOption(command: Command): Command {
  return command.addOption(
    new Option('--shrink-runs <n>', 'the most runs to spend on shrinking a failure')
      .argParser(wholeNumber(0))
      .default(DEFAULT_HUNT.shrinkRuns)
      .implies({ shrink: true }),
  );
}

/** Undefined unless `--shrink` or `--shrink-runs` was given. */
export function readShrinkRuns(command: Command): number | undefined {
  const { shrink, shrinkRuns } = command.opts<{ shrink?: boolean; shrinkRuns: number }>();
  return shrink ? shrinkRuns : undefined;
}

/** The task that `--adapter` names. There are no tests here to recognise one from. */
export function readTask({ adapter, options }: Settings, { catalogue }: GraderContext): Task {
  if (adapter === undefined) {
    const able = [...catalogue.adapters.values()].filter((known) => known.generate !== undefined);
    throw new SetupError('name the task with --adapter ID', {
      hint: `choose from ${able.map(({ id }) => id).join(', ')}, or load one with --plugin`,
    });
  }
  const own = (adapter.options ?? []).map(({ name }) => [name, options[name]] as const);
  return { adapter, options: Object.fromEntries(own) };
}
