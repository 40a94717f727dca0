import { resolve } from 'node:path';
import { gradeProgram } from '@proj/grader-core';
import { withExamples } from '@proj/program';
import { namedPaths } from '@proj/sandbox';
import type { Command } from 'commander';
import type { GraderContext } from '../shared/context.js';
import { runGrading } from './grade.js';
import { gradingOptions, withBuildOption, withGradingOptions, withOnlyOption } from './options.js';
import { readShrinkRuns, withShrinkRunsOption } from './oracle-options.js';

export function addRunCommand(program: Command, context: GraderContext): void {
  const run = program
    .command('run')
    .description('grade one program on a folder of tests')
    .usage('DIR [options] -- COMMAND…')
    .argument('<dir>', 'the tests, at any depth')
    .argument('[command...]', 'the program, which reads a test on standard input')
    .option('--shrink', 'show each failure on the simplest input that still gives it');
  withShrinkRunsOption(run);
  withBuildOption(withOnlyOption(withGradingOptions(run, context)));
  run.option('--watch', 'grade again whenever the program or a test changes');
  withExamples(run, [
    'arbiter-grader run tests -- python3 solve.py',
    'arbiter-grader run tests --only test3 --watch -- ./run',
    'arbiter-grader run tests --shrink -- python3 solve.py',
    'arbiter-grader run tests --time-limit 2 --reporter json=report.json -- java Main',
  ]);
  run.action(async (tests: string, command: string[], flags: { watch?: boolean }) => {
    const own = { tests, command, shrinkRuns: readShrinkRuns(run) };
    const grade = async (): Promise<{ sandboxed: boolean }> => {
      const report = await runGrading(run, context, (options) =>
        gradeProgram({ ...options, ...own }),
      );
      return { sandboxed: report.sandboxed === true };
    };
    if (!flags.watch) return void (await grade());
    const { watchAndRun } = await import('../shared/watch.js');
    const { cwd } = context.io;
    const paths = [cwd, resolve(cwd, tests), ...namedPaths(command, cwd)];
    const { reporters = [] } = gradingOptions(run, context);
    const ignored = reporters.flatMap(({ file }) => (file ? [resolve(cwd, file)] : []));
    await watchAndRun({ paths, ignored, run: grade }, context.io);
  });
}
