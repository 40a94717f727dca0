import { createHash } from 'node:crypto';
import { cpSync, realpathSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { fixtures } from './build.js';

/** Puts the course, and the files that the release wrote for it, in an empty folder. */
export function copyCourse(folder) {
  cpSync(join(fixtures, 'course'), folder, { recursive: true });
  cpSync(join(fixtures, 'written'), folder, { recursive: true });
  return folder;
}

/**
 * The release names a file of its state folder by a hash of the course's absolute paths. So the
 * fixture keeps such a file under a plain name, and this gives its real name for a given folder.
 */
export function stateFileNames(folder) {
  const path = (name) => join(realpathSync(folder), name);
  const hash = (subject) => createHash('sha256').update(subject).digest('hex').slice(0, 12);
  const byRubric = `${path('tests')}\n${path('rubric.yaml')}`;
  return Object.entries({
    'grades-plain.json': `grades-${hash(`class ${path('tests')}`)}.json`,
    'grades-rubric.json': `grades-${hash(`class ${byRubric}`)}.json`,
    'grades-cross.json': `grades-${hash(`cross ${path('nim-class')}\n.\nnim/move`)}.json`,
    'inputs-rubric.json': `inputs-${hash(byRubric)}.json`,
  });
}

/** Gives a copy of the course the state folder that the release would have left in it. */
export function copyState(folder) {
  const state = join(folder, 'state');
  cpSync(join(fixtures, 'state'), state, { recursive: true });
  for (const [plain, real] of stateFileNames(folder)) {
    renameSync(join(state, plain), join(state, real));
  }
}
