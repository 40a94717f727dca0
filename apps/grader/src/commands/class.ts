import { resolve } from 'node:path';
import { ExitError, withExamples } from '@proj/program';
import type { Command } from 'commander';
import { gradeSubmissions } from '../pipeline/grade.js';
import { loadTests } from '../pipeline/load-tests.js';
import { publish } from '../pipeline/publish.js';
import { scoreByCases } from '../pipeline/score.js';
import { withSession, type GraderContext, type Session } from '../pipeline/session.js';
import { withQueueOptions } from '../queue/options.js';
import { expectedBy, loadSubmissions } from '../submissions/load-submissions.js';
import { checkCommand } from './check-command.js';
import { readSettings, withBuildOption, withGradingOptions, withOnlyOption } from './options.js';

interface ClassCall {
  readonly submissions: string;
  readonly tests: string;
  readonly command: readonly string[];
}

export function addClassCommand(program: Command, context: GraderContext): void {
  const grade = program
    .command('class')
    .description('grade every submission of a class')
    .usage('SUBMISSIONS --tests DIR [options] [-- COMMAND…]')
    .argument('<submissions>', 'a folder or a zip each, or a Canvas or Gradescope export')
    .argument('[command...]', "the program, started in each submission's folder")
    .option('--tests <dir>', 'the tests, at any depth');
  withQueueOptions(withBuildOption(withOnlyOption(withGradingOptions(grade, context))));
  withExamples(grade, [
    'arbiter-grader class submissions --tests tests -- python3 solve.py',
    'arbiter-grader class export.zip --tests tests --build make --reporter csv=grades.csv -- ./run',
  ]);
  grade.action(async (submissions: string, command: string[], { tests }: { tests?: string }) => {
    const settings = { ...readSettings(grade, context), resumes: true };
    if (tests === undefined) throw new ExitError('name the folder of tests with --tests DIR');
    checkCommand(command, context.io, false);
    const call = { submissions, tests, command };
    await withSession(context, settings, (session) => gradeByCases(session, call));
  });
}

async function gradeByCases(session: Session, call: ClassCall): Promise<void> {
  const { settings, io } = session;
  const { tests, warnings } = await loadTests(session, call.tests, settings);
  const recipe = { ...settings.recipe, command: call.command };
  const loaded = await loadSubmissions(session, call.submissions, expectedBy(recipe));
  const suite = { name: '', tests, recipe, limits: settings.limits };
  const graded = await gradeSubmissions(session, loaded.submissions, () => [suite]);
  await publish(session, {
    kind: 'class',
    title: call.submissions,
    subject: [resolve(io.cwd, call.tests), ...settings.only].join('\n'),
    submissions: graded.map(scoreByCases),
    warnings: [...warnings, ...loaded.warnings],
  });
}
