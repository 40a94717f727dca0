import { join, relative } from 'node:path';
import { isWithin, shellLine, shellWord } from '@proj/files';
import type { CaseResult } from '../run/run-cases.js';

/** A line for a shell in `cwd` that runs a case's program on its input, outside the grader. */
export function reproduction({ test, origin }: CaseResult, cwd: string): string | undefined {
  if (origin === undefined || test.inputFile === undefined || test.fault) return undefined;
  const { recipe } = origin.suite;
  const { folder, archive } = origin.submission;
  if (recipe.support !== undefined) return undefined;
  const near = (path: string): string =>
    shellWord(isWithin(path, cwd) ? relative(cwd, path).replace(/^-/, './-') : path);

  const variables = Object.entries(recipe.env ?? {}).map(([name, value]) => `${name}=${value}`);
  const run = shellLine([...(variables.length ? ['env', ...variables] : []), ...recipe.command]);
  // An unpacked submission is gone by now, so the line is for wherever the reader has unpacked it.
  const start = join(archive === undefined ? folder : cwd, recipe.folder ?? '.');
  const steps = [
    ...(start === cwd ? [] : [`cd ${near(start)}`]),
    ...(recipe.build ? [`sh -c ${shellWord(recipe.build.command)} </dev/null`] : []),
    run,
  ];
  return `${steps.length > 1 ? `(${steps.join(' && ')})` : run} < ${near(test.inputFile)}`;
}
