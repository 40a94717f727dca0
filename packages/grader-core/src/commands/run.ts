import { resolve } from 'node:path';
import { withExamples } from '@proj/program';
import { namedPaths } from '@proj/sandbox';
import type { Command } from 'commander';
import { checkCommand } from '../course/check-command.js';
import { publish } from '../features/publish.js';
import { scoreByCases } from '../features/score.js';
import { withSession, type GraderContext, type Session } from '../features/session.js';
import { record } from '../inputs/submissions/record.js';
import { loadTests } from '../inputs/tests/load-tests.js';
import { programInPlace } from '../model/submission.js';
import type { Conditions } from '../run/pool.js';
import { gradeSubmissions } from '../run/run-cases.js';
import { readSettings, withBuildOption, withGradingOptions, withOnlyOption } from './options.js';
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
  run.action(async (folder: string, command: string[], flags: { watch?: boolean }) => {
    const settings = { ...readSettings(run, context), shrinkRuns: readShrinkRuns(run) };
    checkCommand(command, context.io, !settings.recipe.build);
    const grade = (): Promise<Conditions> =>
      withSession(context, settings, async (session) => {
        await gradeProgram(session, folder, command);
        return session.pool.conditions;
      });
    if (!flags.watch) return void (await grade());
    const { watchAndRun } = await import('../features/watch.js');
    const { cwd } = context.io;
    const paths = [cwd, resolve(cwd, folder), ...namedPaths(command, cwd)];
    const ignored = settings.reporters.flatMap(({ file }) => (file ? [resolve(cwd, file)] : []));
    await watchAndRun({ paths, ignored, run: grade }, context.io);
  });
}

async function gradeProgram(session: Session, folder: string, command: string[]): Promise<void> {
  const { settings, io } = session;
  const { tests, warnings } = await loadTests(session, folder, settings);
  const inPlace = programInPlace(io.cwd);
  const program = settings.recipe.build ? record(session, inPlace) : inPlace;
  const suite = {
    name: '',
    tests,
    recipe: { ...settings.recipe, command },
    limits: settings.limits,
  };
  const graded = await gradeSubmissions(session, [program], () => [suite]);
  const submissions = graded.map(scoreByCases);
  const findings = { kind: 'run', title: folder, submissions, warnings } as const;
  if (settings.shrinkRuns === undefined) return void (await publish(session, findings));
  const { shrinkFailures } = await import('../features/hunt/shrink-failures.js');
  await publish(session, await shrinkFailures(session, findings, settings.shrinkRuns));
}
