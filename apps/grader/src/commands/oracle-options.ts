// The options of the commands that make up inputs.
import { DEFAULT_HUNT } from '@proj/oracle';
import { wholeNumber } from '@proj/program';
import { Option, type Command } from 'commander';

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
