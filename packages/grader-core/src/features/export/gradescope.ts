// `export gradescope`: checks a course as `class` would, and packs all that grading it takes.
import { basename, dirname, isAbsolute, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { SetupError } from '@proj/adapter-api';
import { WALL_FACTOR } from '@proj/sandbox';
import { causeOf, count, oneLine } from '@proj/text';
import type { Settings } from '../../commands/options.js';
import type { CourseSuite } from '../../course/course.js';
import { loadSuites } from '../../course/load-suites.js';
import { loadRubric } from '../../course/rubric/load-rubric.js';
import { setupMaker } from '../../course/setups.js';
import { openReportFile } from '../../reports/report-file.js';
import { withSession, type GraderContext } from '../session.js';
import { packCourse, type CourseFlags } from './course.js';
import { packPlugin } from './plugins.js';
import { GRADER_FILE, runScript, setupScript } from './scripts.js';
import { folderEntries, zipOf, type Entry } from './zip.js';

export interface ExportCall extends CourseFlags {
  readonly command: readonly string[];
  readonly out: string;
  readonly setup?: readonly string[] | undefined;
}

const GRADESCOPE_SECONDS = 600;

export async function exportAutograder(
  context: GraderContext,
  settings: Settings,
  call: ExportCall,
): Promise<void> {
  const { io } = context;
  const loaded = await loadRubric(call, context);
  const { suites, warnings } = await withSession(
    context,
    { ...settings, sandbox: 'none' },
    (session) => loadSuites(session, loaded, call, setupMaker(session, loaded, call)),
  );
  const course = await packCourse(context, loaded, call, suites);
  const plugins = context.plugins.map((name, n) => packPlugin(name, io.cwd, `plugins/${n + 1}`));
  const options = [
    ...course.options,
    ...plugins.map(({ specifier }) => `--plugin=${specifier}`),
    ...optionsOf(settings),
  ];
  await writeZip(resolve(io.cwd, call.out), call.out, [
    { path: 'setup.sh', text: setupScript(call.setup ?? []) },
    { path: 'run_autograder', text: runScript({ ...course, options, command: call.command }) },
    // Once built, this module is one file in the folder that is the whole grader.
    ...folderEntries(dirname(fileURLToPath(import.meta.url)), dirname(GRADER_FILE)),
    ...course.entries,
    ...plugins.flatMap(({ entries }) => entries),
  ]);
  for (const text of [...warnings, ...doubtsAbout(suites, settings.jobs)]) {
    io.stderr.write(`warning: ${oneLine(text)}\n`);
  }
  const cases = suites.flatMap(({ tests }) => tests).length;
  io.stderr.write(`Wrote ${oneLine(call.out)}, with ${count(cases, 'case')}.\n`);
}

function optionsOf({ adapter, options, only, jobs, givenLimits, recipe }: Settings): string[] {
  const variables = Object.entries(recipe.env ?? {}).map(([name, value]) => `${name}=${value}`);
  return Object.entries({
    ...options,
    adapter: adapter?.id,
    jobs,
    'time-limit': givenLimits.seconds,
    'memory-limit': givenLimits.memoryMib,
    'output-limit': givenLimits.outputMib,
    build: recipe.build?.command,
    env: variables,
    only,
  }).flatMap(([name, given]) => [given ?? []].flat().map((value) => `--${name}=${value}`));
}

/** What works here, and may not there. */
function doubtsAbout(suites: readonly CourseSuite[], jobs: number): string[] {
  const tests = suites.flatMap((suite) => suite.tests);
  const faulty = tests.filter(({ fault }) => fault).length;
  const seconds = suites.reduce(
    (sum, suite) => sum + (suite.tests.length * suite.setup().limits.seconds * WALL_FACTOR) / jobs,
    0,
  );
  const local = suites
    .flatMap((suite) => suite.setup().recipe.command)
    .find((word) => isAbsolute(word) && !/^\/(usr|bin|dev)\//.test(word));
  return [
    faulty > 0 && `${count(faulty, 'test')} will not count; arbiter-grader audit says why`,
    seconds > GRADESCOPE_SECONDS &&
      `a program that hangs on every case takes ${Math.ceil(seconds / 60)} minutes, and by default Gradescope allows 10; see --time-limit`,
    local !== undefined &&
      `the command names ${local}, which is not packed; install it with --setup, or put ${basename(local)} in the rubric's support folder`,
  ].filter((doubt) => doubt !== false);
}

async function writeZip(path: string, name: string, entries: readonly Entry[]): Promise<void> {
  try {
    const out = openReportFile(path);
    await out.replaceWith(async () => out.write(await zipOf(entries)));
  } catch (error) {
    throw new SetupError(`${name}: ${causeOf(error)}`);
  }
}
