import { causeOf } from '@proj/text';
import type { Session } from '../../features/session.js';
import type { HandIn, Submission } from '../../model/submission.js';
import { snapshotFiles, snapshotFolder } from '../../run/store/tree.js';

/** Records a hand-in's files as they are now, so that each job can have a copy of them. */
export function record({ blobs, secrets, testFiles }: Session, handIn: HandIn): Submission {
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
      entry.kind === 'file' && testFiles.has(entry.path, entry.hash) ? [entry.path] : [],
    );
    const hidden = copies.length > 0 ? copies : undefined;
    const source = { kind: 'tree', tree, name, hidden } as const;
    return { ...handIn, notes: [...handIn.notes, ...notes], source };
  } catch (error) {
    return unusable(`the submission cannot be read: ${causeOf(error)}`);
  }
}
