import { causeOf } from '@proj/text';
import type { Blobs } from '../../model/blobs.js';
import type { Submission, UnpackedHandIn } from '../../model/submission.js';
import { snapshotFiles, snapshotFolder } from '../../run/store/tree.js';
import type { IsTestCopy } from '../tests/test-copies.js';

/** What of the staff's may lie in a submission, or among the submissions. */
export interface StaffFiles {
  /** Real paths that are left out of every submission. */
  readonly secrets: ReadonlySet<string>;
  /** The real path of the folder of tests, which is not taken for a submission. */
  readonly testFolder: string | undefined;
  readonly isTestCopy: IsTestCopy;
}

/** Records a hand-in's files as they are now, so that each job can have a copy of them. */
export function record(
  blobs: Blobs,
  handIn: UnpackedHandIn,
  { secrets, isTestCopy }: StaffFiles,
): Submission {
  const { name, folder } = handIn;
  const unusable = (problem: string): Submission => ({
    ...handIn,
    problem,
    notes: [...handIn.notes, problem],
    source: { kind: 'tree', tree: snapshotFiles(blobs, {}), name },
  });
  if (handIn.problem !== undefined) return unusable(handIn.problem);
  try {
    const { tree, entries, notes } = snapshotFolder(blobs, folder, secrets);
    const copies = entries.flatMap((entry) =>
      entry.kind === 'file' && isTestCopy(entry.path, entry.hash) ? [entry.path] : [],
    );
    const hidden = copies.length > 0 ? copies : undefined;
    const source = { kind: 'tree', tree, name, hidden } as const;
    return { ...handIn, notes: [...handIn.notes, ...notes], source };
  } catch (error) {
    return unusable(`the submission cannot be read: ${causeOf(error)}`);
  }
}
