import type { Channel, Io } from '@proj/program';
import type { Report } from '../model/report.js';

/** Turns results into one format. It only listens. */
export interface Reporter {
  /** Before any program runs, for a format that must leave a valid file even if the run is killed. */
  onStart?(): Promise<void> | void;
  onEnd(report: Report): Promise<void> | void;
}

/** Where a reporter writes. */
export interface Destination {
  /**
   * Standard output, or the file given as `NAME=FILE`. Write in pieces, so that memory stays flat.
   * A file is replaced, in one step, by all that a hook wrote when that hook returns.
   */
  readonly out: Channel;
  /** The absolute path given after `=`, if any. For a reporter of folders it is there, and exists. */
  readonly path: string | undefined;
  readonly io: Io;
}

export interface ReporterKind {
  /** For `--help`. */
  readonly description: string;
  /** Whether it writes files into a folder, given as `NAME=FOLDER`, and nothing to `out`. */
  readonly writesFolder?: boolean;
  load(): Promise<(destination: Destination) => Reporter>;
}
