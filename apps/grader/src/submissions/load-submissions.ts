import { readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { causeOf, ExitError } from '@proj/program';
import { isClutter } from '../discovery/walk.js';
import { sortNaturally, statOf } from '../paths.js';
import type { Session } from '../pipeline/session.js';
import { snapshotFiles, snapshotFolder } from '../store/tree.js';
import type { HandIn, Submission } from './submission.js';

export interface LoadedSubmissions {
  readonly submissions: readonly Submission[];
  readonly warnings: readonly string[];
}

/**
 * Reads a class as it arrived, and hides it from programs. Load the tests first: those that lie
 * among the submissions are then left out of them.
 * @throws ExitError if there is no submission
 */
export async function loadSubmissions(session: Session, given: string): Promise<LoadedSubmissions> {
  const path = resolve(session.io.cwd, given);
  if (!statOf(path)) throw new ExitError(`${given}: no such file or folder`);
  const names = await Promise.resolve(readdirSync(path));
  const submissions = sortNaturally(names, String)
    .filter((name) => !isClutter(name) && statOf(join(path, name))?.isDirectory())
    .map((name) => record(session, { name, folder: join(path, name), students: [], notes: [] }));
  if (submissions.length === 0) throw new ExitError(`${given}: there is no submission in it`);
  session.hide([path]);
  return { submissions, warnings: [] };
}

/** Records a hand-in's files as they are now, so that each job can have a copy of them. */
export function record({ blobs, secrets }: Session, handIn: HandIn): Submission {
  const { name, folder } = handIn;
  const unusable = (problem: string): Submission => ({
    ...handIn,
    problem,
    notes: [...handIn.notes, problem],
    source: { kind: 'tree', tree: snapshotFiles(blobs, {}), name },
  });
  if (handIn.problem !== undefined) return unusable(handIn.problem);
  try {
    const { tree, notes } = snapshotFolder(blobs, folder, secrets);
    return { ...handIn, notes: [...handIn.notes, ...notes], source: { kind: 'tree', tree, name } };
  } catch (error) {
    return unusable(`the submission cannot be read: ${causeOf(error)}`);
  }
}
