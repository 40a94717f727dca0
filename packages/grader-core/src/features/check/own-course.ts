// The course as a student has it: the rubric's suites and drivers, and none of the staff's tests.
import { spawnSync } from 'node:child_process';
import { SetupError } from '@proj/adapter-api';
import { SELF_CHECK } from '@proj/oracle';
import { chooseRecipe, type Recipe } from '@proj/sandbox';
import type { Course, CourseSuite } from '../../course/suites/course.js';
import { suiteSetups } from '../../course/suites/load-course.js';
import { setupMaker, type SetupMaker } from '../../course/suites/setups.js';
import { taskOf } from '../../course/suites/suite-tests.js';
import type { Blobs } from '../../model/blobs.js';
import { memoised } from '../../model/collections.js';
import type { CourseOptions } from '../../model/options.js';
import type { Settings } from '../../model/settings.js';
import { onlySecrets } from '../own-program.js';
import type { OwnFiles } from './own-files.js';
import type { Reading, Target } from './recognise.js';

/** Windows has no `python3`, or one that only offers to install it. */
const PYTHON_NAMES = ['python3', 'python', 'py'];

/** Every suite of the rubric is in the course. Those of the reading are run as it says. */
export function ownCourse(
  settings: Settings,
  blobs: Blobs,
  work: { readonly reading: Reading; readonly target: Target; readonly files: OwnFiles },
  options: CourseOptions,
): Course {
  const { rubric, suites: chosen } = work.reading;
  const written = setupMaker(settings, rubric, options, { blobs, secrets: new Set() });
  const python = memoised(findPython);
  const setupOf: SetupMaker = (running, values) => {
    const setup = written(running, values);
    const own = running.command ? {} : recipeByLanguage(settings, work.files, work.target);
    const recipe = { ...setup.recipe, ...own };
    const [tool, ...words] = recipe.command;
    const command = tool === PYTHON_NAMES[0] ? [python(settings), ...words] : recipe.command;
    return { ...setup, recipe: { ...recipe, command } };
  };
  // A student should not wait for the course's whole limit to learn of an endless loop.
  const briefly: SetupMaker = (running, values) => {
    const seconds = Math.min(running.limits?.seconds ?? Infinity, SELF_CHECK.seconds);
    return setupOf({ ...running, limits: { ...running.limits, seconds } }, values);
  };
  const suites = (rubric.rubric.suites ?? []).map((spec): CourseSuite => {
    const task = taskOf(settings, chosen.find(({ name }) => name === spec.name) ?? spec);
    return { ...task, tests: [], setup: suiteSetups(settings, task, [], briefly) };
  });
  return { rubric, suites, setupOf, staffFiles: onlySecrets([]), warnings: [] };
}

function recipeByLanguage(
  { catalogue }: Settings,
  files: OwnFiles,
  { given, file }: Target,
): Recipe {
  const choice = chooseRecipe(files, { languages: catalogue.languages, entry: file });
  if (choice.kind === 'recipe') return choice.recipe;
  throw new SetupError(`${given === '.' ? 'this folder' : given}: ${choice.message}`, {
    hint: 'name the file at which your program starts: arbiter-grader check FILE',
  });
}

/** @throws SetupError if Python 3 is not installed */
function findPython({ environment, cwd }: Settings): string {
  const probe = ['-c', 'import sys; sys.exit(sys.version_info[0] != 3)'];
  const works = (name: string): boolean =>
    spawnSync(name, probe, { env: environment, cwd, stdio: 'ignore' }).status === 0;
  const found = PYTHON_NAMES.find(works);
  if (found !== undefined) return found;
  throw new SetupError(`Python 3 was not found as any of ${PYTHON_NAMES.join(', ')}`, {
    hint: 'install it, and open a new terminal',
  });
}
