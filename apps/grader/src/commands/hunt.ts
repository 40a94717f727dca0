import { huntProgram, type HuntOptions } from '@proj/grader-core';
import { DEFAULT_HUNT } from '@proj/oracle';
import { wholeNumber, withExamples } from '@proj/program';
import type { Command } from 'commander';
import type { GraderContext } from '../shared/context.js';
import { runGrading } from './grade.js';
import { withBuildOption, withGradingOptions } from './options.js';
import { withSeedOption, withShrinkRunsOption } from './oracle-options.js';

export function addHuntCommand(program: Command, context: GraderContext): void {
  const hunt = program
    .command('hunt')
    .description('search for the simplest input that a program gets wrong')
    .usage('--adapter ID [options] -- COMMAND…')
    .argument('[command...]', 'the program, which reads an input on standard input')
    .option('--runs <n>', 'how many inputs to try', wholeNumber(1), DEFAULT_HUNT.runs)
    .option('--all', 'go on past the first fault, and show each distinct one')
    .option('--save <dir>', 'write each finding there as a test');
  withBuildOption(withGradingOptions(withShrinkRunsOption(withSeedOption(hunt)), context));
  withExamples(hunt, [
    'arbiter-grader hunt --adapter GAME/TASK -- python3 solve.py',
    'arbiter-grader hunt --adapter GAME/TASK --all -- python3 solve.py',
    'arbiter-grader hunt --adapter GAME/TASK --seed 7 --runs 5000 --save tests -- ./run',
  ]);
  hunt.action(async (command: string[], flags: Omit<HuntOptions, 'command'>) => {
    const { seed, runs, shrinkRuns, all, save } = flags;
    const own = { command, seed, runs, shrinkRuns, all, save };
    await runGrading(hunt, context, (options) => huntProgram({ ...options, ...own }));
  });
}
