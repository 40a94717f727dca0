import { resolve } from 'node:path';
import { SetupError } from '@proj/adapter-api';
import { withExamples } from '@proj/program';
import { Option, type Command } from 'commander';
import { checkCommand, checkDriver, misplacedDrivers } from '../course/check-command.js';
import type { RubricChoice } from '../course/rubric/load-rubric.js';
import type { RubricCall } from '../features/grade-class.js';
import { publish } from '../features/publish.js';
import { scoreByCases } from '../features/score.js';
import { withSession, type GraderContext, type Session } from '../features/session.js';
import { expectedBy, loadSubmissions } from '../inputs/submissions/load-submissions.js';
import { loadTests } from '../inputs/tests/load-tests.js';
import { withQueueOptions } from '../run/queue/options.js';
import { gradeSubmissions } from '../run/run-cases.js';
import { readSettings, withBuildOption, withGradingOptions, withOnlyOption } from './options.js';

interface ClassCall {
  readonly submissions: string;
  readonly tests: string;
  readonly command: readonly string[];
}

type ClassFlags = RubricChoice & Omit<RubricCall, 'submissions' | 'command'>;

/** With none of these, a score is the number of cases passed. */
const SCORING_FLAGS = [
  'preset',
  'rubric',
  'roster',
  'marks',
  'pool',
  'deadline',
  'dependencies',
  'set',
] as const;

export function addClassCommand(program: Command, context: GraderContext): void {
  const grade = program
    .command('class')
    .description('grade every submission of a class')
    .usage('SUBMISSIONS --tests DIR [--preset NAME | --rubric FILE] [options] [-- COMMAND…]')
    .argument('<submissions>', 'a folder or a zip each, or a Canvas or Gradescope export')
    .argument('[command...]', "the program, started in each submission's folder")
    .option('--tests <dir>', 'the tests, at any depth');
  withRubricOptions(grade, context);
  withQueueOptions(withBuildOption(withOnlyOption(withGradingOptions(grade, context))));
  withExamples(grade, [
    'arbiter-grader class submissions --tests tests -- python3 solve.py',
    'arbiter-grader class export.zip --tests tests --build make --reporter csv=grades.csv -- ./run',
    'arbiter-grader class submissions --rubric rubric.yaml --roster roster.csv --marks marks.csv',
  ]);
  grade.action(async (submissions: string, command: string[], flags: ClassFlags) => {
    const settings = { ...readSettings(grade, context), resumes: true };
    if (SCORING_FLAGS.some((name) => flags[name] !== undefined)) {
      const { loadRubric } = await import('../course/rubric/load-rubric.js');
      const { gradeByRubric } = await import('../features/grade-class.js');
      const rubric = await loadRubric(flags, context);
      const call = { ...flags, submissions, command };
      return withSession(context, settings, (session) => {
        checkDriver(session, command);
        return gradeByRubric(session, rubric, call);
      });
    }
    if (flags.tests === undefined)
      throw new SetupError('name the folder of tests with --tests DIR');
    checkCommand(command, context.io, false);
    const call = { submissions, tests: flags.tests, command };
    return withSession(context, settings, (session) => gradeByCases(session, call));
  });
}

export function withRubricOptions(command: Command, { catalogue }: GraderContext): Command {
  const presets = [...catalogue.presets.keys()].join(', ');
  const repeated = (text: string, earlier: string[] = []): string[] => [...earlier, text];
  return command
    .addOption(new Option('--preset <name>', `a course's rubric: ${presets}`).conflicts('rubric'))
    .option('--rubric <file>', 'how to score; init writes one')
    .option('--roster <csv>', 'the students, with their teams and extensions')
    .option('--marks <csv>', 'marks that people gave, and overrides')
    .option('--pool <dir>', "the class's shared tests, in files named by user")
    .option('--deadline <time>', "in place of the rubric's")
    .option(
      '--timezone <zone>',
      "of times that state none (default: the rubric's or the machine's)",
    )
    .option('--dependencies <dir>', 'installed libraries that submissions may use')
    .option('--set <name=value>', "change one of the rubric's variables (repeatable)", repeated);
}

async function gradeByCases(session: Session, call: ClassCall): Promise<void> {
  const { settings, io } = session;
  checkDriver(session, call.command);
  const { tests, warnings } = await loadTests(session, call.tests, settings);
  const recipe = { ...settings.recipe, command: call.command };
  const loaded = await loadSubmissions(session, call.submissions, expectedBy(recipe));
  const suite = { name: '', tests, recipe, limits: settings.limits };
  const graded = await gradeSubmissions(session, loaded.submissions, () => [suite]);
  const reports = graded.map(scoreByCases);
  const drivers = misplacedDrivers(call.command, io.cwd, { ...loaded, reports });
  await publish(session, {
    kind: 'class',
    title: call.submissions,
    subject: [resolve(io.cwd, call.tests), ...settings.only].join('\n'),
    submissions: reports,
    warnings: [...warnings, ...loaded.warnings, ...drivers],
  });
}
