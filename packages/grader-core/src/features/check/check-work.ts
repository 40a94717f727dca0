// The work of `arbiter-grader check`: a student's own check, with none of the staff's tests.
import { inputFaults, SetupError } from '@proj/adapter-api';
import { checkParts, type CheckedPart, type Part, type SelfCheckOptions } from '@proj/oracle';
import { formatDiagnostic } from '@proj/text';
import { viewOf } from '../../course/gradebook/submission-view.js';
import type { CourseSuite } from '../../course/suites/course.js';
import { createStudentTests } from '../../course/suites/student-tests.js';
import { readStaffFile } from '../../inputs/staff-file.js';
import { withProgress } from '../../model/events.js';
import type { GradingOptions } from '../../model/options.js';
import type { Settings } from '../../model/settings.js';
import type { Submission } from '../../model/submission.js';
import { createJobRunner, type JobRunner } from '../../run/job-runner.js';
import { programSuspect } from '../../run/program-suspect.js';
import { withResources } from '../../run/resources.js';
import { resolveSettings } from '../resolve-settings.js';
import { forbiddenIn, remarksOnHandIn } from './hand-in.js';
import { ownCourse } from './own-course.js';
import { recordOwnFiles } from './own-files.js';
import { recognise, targetOf, type Choice, type Reading, type Target } from './recognise.js';
import type { CheckReport } from './report.js';
import { commandToRunAgain } from './run-again.js';

export interface CheckOptions
  extends
    Omit<GradingOptions, 'only' | 'reporters' | 'stdout' | 'state' | 'queue'>,
    Pick<Choice, 'preset' | 'rubric' | 'part' | 'set' | 'dependencies'> {
  /** A program, or the folder of a whole hand-in. The default is `cwd`. */
  readonly path?: string | undefined;
  readonly seed?: number | undefined;
  /** How many generated inputs to try on each part. */
  readonly runs?: number | undefined;
  /** A file that holds the one input to try, in place of all others. */
  readonly input?: string | undefined;
}

const PERCENT = 100;

/**
 * Checks a student's program, and for a folder the rest of the hand-in too. It works on copies,
 * and writes only each failing input, to a new temporary folder.
 * @throws SetupError if the assignment cannot be told from the files, or they cannot be run here
 */
export async function checkWork(options: CheckOptions = {}): Promise<CheckReport> {
  const { settings, target, reading } = await readWork(options);
  return withResources(settings, { keepsResults: false }, async (resources) => {
    const { blobs } = resources;
    const files = await recordOwnFiles(blobs, reading.root, target);
    const { submission } = files;
    const course = ownCourse(settings, blobs, { reading, target, files }, options);
    const suites = checkableSuites(course.suites, reading);
    const runner = createJobRunner(settings, resources, []);
    const parts = suites.map((suite) => partOf(suite, runner, submission));
    const checked = await runParts(settings, parts, options);

    const authors = { users: new Map(), everyone: [] };
    const studentTests = createStudentTests(blobs, course.suites, undefined, authors);
    const view = viewOf(submission, { course, runner, studentTests });
    const isWhole = target.file === undefined && reading.isLaidOut && options.input === undefined;
    const remarks = [
      ...(await forbiddenIn(view, reading)),
      ...(isWhole ? await remarksOnHandIn(settings, view, reading) : []),
      ...submission.notes.map((note) => ({
        topic: 'files',
        kind: 'advice' as const,
        lines: [note],
      })),
    ];

    const call = { isAtRoot: reading.root === settings.cwd, words: wordsOf(options) };
    const againFor = ({ names, lesson }: CheckedPart): string | undefined => {
      const suite = suites.find(({ spec }) => spec.name === names[0]);
      return suite && lesson && !lesson.neverStarts
        ? commandToRunAgain(suite, lesson, call)
        : undefined;
    };
    return {
      ok: checked.every(({ lesson }) => !lesson) && remarks.every(({ kind }) => kind !== 'fix'),
      takenFor: describeReading(reading, target),
      parts: checked.map((part) => ({ ...part, again: againFor(part) })),
      remarks,
    };
  });
}

/**
 * The top folder of the files that `checkWork` would check, for a caller that watches them.
 * @throws SetupError if the assignment cannot be told from the files
 */
export async function rootOfWork(options: CheckOptions = {}): Promise<string> {
  return (await readWork(options)).reading.root;
}

async function readWork(
  options: CheckOptions,
): Promise<{ settings: Settings; target: Target; reading: Reading }> {
  const settings = await resolveSettings(options);
  const target = targetOf(settings.cwd, options.path ?? '.');
  return { settings, target, reading: await recognise(settings, target, options) };
}

/** @throws SetupError if a check of the program would try no input at all, and so could not fail */
function checkableSuites(all: readonly CourseSuite[], reading: Reading): CourseSuite[] {
  const chosen = all.filter(({ spec }) => reading.suites.some(({ name }) => name === spec.name));
  const checkable = chosen.filter(
    ({ spec, adapter }) => spec.cases ?? adapter?.generate ?? adapter?.samples,
  );
  if (checkable.length > 0) return checkable;
  throw new SetupError(`${reading.rubric.name} gives no inputs to check a program with`, {
    hint: 'with a folder of tests, use arbiter-grader run DIR -- COMMAND…',
  });
}

function partOf(suite: CourseSuite, runner: JobRunner, { source }: Submission): Part {
  const { spec, adapter } = suite;
  return {
    name: spec.name,
    adapter,
    options: suite.options,
    cases: spec.cases,
    programFor: (options) =>
      programSuspect(runner, { adapter, options }, source, suite.setup(options)),
  };
}

async function runParts(
  { emit, cwd }: Settings,
  parts: readonly Part[],
  { seed, runs, input: file }: CheckOptions,
): Promise<CheckedPart[]> {
  const input = file === undefined ? undefined : readStaffFile(file, cwd).text;
  try {
    return await withProgress(emit, { stage: 'checking', total: PERCENT }, (step) => {
      let shown = 0;
      const onProgress: SelfCheckOptions['onProgress'] = ({ share }) => {
        for (; shown < Math.floor(share * PERCENT); shown++) step();
      };
      return checkParts(parts, { seed, runs, input, onProgress });
    });
  } catch (error) {
    const [fault] = inputFaults(error) ?? [];
    throw fault && file ? new SetupError(formatDiagnostic(fault, file, input)) : error;
  }
}

function describeReading({ rubric, sign, description }: Reading, { file }: Target): string {
  const { title } = rubric.rubric;
  const assignment = title === undefined ? rubric.name : `${title} (${rubric.name})`;
  const subject = sign ?? file ?? 'this folder';
  return `Checking ${subject} as ${assignment}.${description ? ` It is ${description}.` : ''}`;
}

function wordsOf(options: CheckOptions): string[] {
  const { path, preset, rubric, adapter, dependencies, set = [], plugins = [] } = options;
  const flags = [
    ...Object.entries({ preset, rubric, adapter, dependencies }),
    ...set.map((value) => ['set', value]),
    ...plugins.map((value) => ['plugin', value]),
  ];
  return [
    ...(path === undefined ? [] : [path]),
    ...flags.flatMap(([name, value]) => (value === undefined ? [] : [`--${name}`, value])),
  ];
}
