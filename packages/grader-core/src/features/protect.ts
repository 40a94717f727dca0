import { relative, resolve } from 'node:path';
import { SetupError } from '@proj/adapter-api';
import { realPath } from '@proj/files';
import type { Session } from './session.js';

/** @throws SetupError if a report is to be written over one of these files, which the run reads */
export function protectInputs({ io, settings }: Session, inputs: readonly string[]): void {
  const place = (path: string): string => realPath(resolve(io.cwd, path));
  const reports = settings.reporters.flatMap(({ file }) => (file ? [place(file)] : []));
  if (reports.length === 0) return;
  const lost = inputs.find((input) => reports.includes(place(input)));
  if (lost === undefined) return;
  const name = relative(io.cwd, resolve(io.cwd, lost));
  throw new SetupError(`${name}: a report would overwrite it`, {
    hint: 'give the report another name',
  });
}
