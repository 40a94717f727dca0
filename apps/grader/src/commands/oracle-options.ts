// The options of the commands that make up inputs.
import type { ClassOptions } from '@proj/grader-core';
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

export function withClassHuntOptions(command: Command): Command {
  const ofHunt = (flags: string, description: string): Option =>
    new Option(flags, description).implies({ hunt: true });
  return command
    .option('--hunt', 'also search each submission for faults with generated inputs')
    .addOption(
      ofHunt('--runs <n>', 'how many inputs the hunt tries on each (default: 300)').argParser(
        wholeNumber(1),
      ),
    )
    .addOption(
      ofHunt('--seed <n>', 'another number gives the hunt other inputs').argParser(wholeNumber(0)),
    )
    .addOption(
      ofHunt(
        '--save <dir>',
        "where to write the hunt's tests (default: found-tests, in the state folder)",
      ),
    );
}

export function classHuntOptions(
  command: Command,
): Pick<ClassOptions, 'hunt' | 'runs' | 'seed' | 'save'> {
  const { hunt, runs, seed, save } = command.opts<ClassOptions>();
  return { hunt, runs, seed, save };
}
