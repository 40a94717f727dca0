// Puts a student's files and a preset's drivers into Python, and runs the shared check on them.
import type { Options, RunResult } from '@proj/adapter-api';
import { checkParts, SELF_CHECK, type CheckedPart, type Part } from '@proj/oracle';
import { loadCourse, type Course, type Suite } from '../shared/course.js';
import type { CheckRequest, CheckResult, WorkerMessage } from './messages.js';
import type { Python, PythonRun } from './python.js';

const WORK = '/work';
const COURSE = '/course';
/** The limit of a run that is expected to hang. */
const HURRIED_SECONDS = 0.5;
const MOST_KEPT = 20_000;

export async function checkInPython(
  python: Python,
  request: CheckRequest,
  tell: (message: WorkerMessage) => void,
): Promise<CheckResult> {
  const course = await loadCourse(request.game);
  const { program, command } = chooseProgram(course, request);
  python.install(COURSE, course.files);
  python.install(WORK, { ...request.files, [program.runAs]: request.files[program.file] ?? '' });

  function run(words: readonly string[], options: Options, input = '', hurried = false): PythonRun {
    const values: Options = { ...course.variables, ...options, support: `${COURSE}/support` };
    const filled = words.map((word) =>
      word.replace(/\{([\w-]+)\}/g, (whole, name: string) => values[name] ?? whole),
    );
    const seconds = hurried ? HURRIED_SECONDS : SELF_CHECK.seconds;
    tell({ kind: 'running', input, seconds });
    return python.run(filled.slice(1), input, seconds);
  }

  const suites = course.suites.filter(({ name }) => [undefined, name].includes(request.part));
  const parts = suites.map((suite): Part => {
    const adapter = course.adapters.find(({ id }) => id === suite.adapter);
    const programFor: Part['programFor'] = (options) => (input, hurried) =>
      outputOf(run(command ?? suite.command, options, input, hurried), suite);
    return { name: suite.name, adapter, options: suite.options, cases: suite.cases, programFor };
  });
  const forbidden = suites.flatMap(({ requires }) => {
    const outcome = requires && run(requires, {});
    return outcome && outcome.status !== 0 ? [outcome.stdout.trim()] : [];
  });
  const checked = await checkParts(parts, {
    seed: request.seed,
    onProgress({ part, done, total, isShrinking }) {
      const stage = isShrinking ? 'a fault is found; looking for its smallest input' : '';
      tell({
        kind: 'progress',
        text: `${part}: ${stage || `input ${done} of ${total}`}`,
        share: (parts.findIndex(({ name }) => name === part) + done / total) / parts.length,
      });
    },
  });
  const drawn = checked.map(async (part) => ({ ...part, picture: await pictureOf(course, part) }));
  return { python: python.version, program, forbidden, parts: await Promise.all(drawn) };
}

/** The first of the course's programs that the student has, or else the file in the editor. */
function chooseProgram(
  { programs }: Course,
  { files, shown }: CheckRequest,
): Pick<CheckResult, 'program'> & { command: readonly string[] | undefined } {
  const named = programs.find(({ file }) => Object.hasOwn(files, file));
  const role = named ?? programs.at(-1);
  return {
    program: { file: named?.file ?? shown, runAs: role?.file ?? shown },
    command: role ? role.command : ['{python}', shown],
  };
}

/** What the program printed, for the adapter to judge, or the result of a run that went wrong. */
function outputOf(run: PythonRun, { rules = {} }: Suite): string | RunResult {
  const { status, stopped } = run;
  const stdout = run.stdout.slice(0, MOST_KEPT);
  const stderr = run.stderr.slice(-MOST_KEPT);
  if (stopped) {
    const { verdict, message, stack } = stopped;
    return { verdict, message, timeMs: 0, stdout, stderr: `${stack}Stopped: it ${message}\n` };
  }
  if (status !== 0 && (!rules.ignoreExitStatus || stdout === '' || stderr !== '')) {
    return { verdict: 'crash', message: `exited with status ${status}`, timeMs: 0, stdout, stderr };
  }
  if (rules.forbidStderr && stderr !== '') {
    const message = 'nothing may be written to standard error';
    return { verdict: 'wrong-answer', message, timeMs: 0, stdout, stderr };
  }
  return run.stdout;
}

async function pictureOf(course: Course, part: CheckedPart): Promise<string | undefined> {
  const adapter = course.adapters.find(({ id }) => id === part.adapter);
  if (!part.lesson || part.lesson.neverStarts) return undefined;
  const { input, options, actual, verdict } = part.lesson;
  const output = verdict === 'wrong-answer' ? actual : undefined;
  return adapter?.draw?.({ input, options, output }, 'svg');
}
