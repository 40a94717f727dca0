import type { ProgramFiles } from './job.js';
import type { Student } from './report.js';

/** What was handed in, before its files are recorded. */
export interface UnpackedHandIn {
  /** Unique in its class. */
  readonly name: string;
  readonly students: readonly Student[];
  /** Its files: the original folder, or a temporary one if it was unpacked. Never write there. */
  readonly folder: string;
  /** The zip or the export that it came out of, if `folder` is temporary. */
  readonly archive?: string | undefined;
  /** When, in ISO 8601, if the export says. */
  readonly submittedAt?: string | undefined;
  /** Whether the export marks it late. */
  readonly late?: boolean | undefined;
  readonly notes: readonly string[];
  /** Why it cannot be run at all, such as a damaged zip. Each of its cases is `build-failed`. */
  readonly problem?: string | undefined;
}

export interface Submission extends UnpackedHandIn {
  readonly source: ProgramFiles;
}

/** The user's own program, run where it lies. */
export function programInPlace(folder: string): Submission {
  const source = { kind: 'folder', path: folder } as const;
  return { name: 'program', students: [], folder, notes: [], source };
}
