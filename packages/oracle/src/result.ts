import type { Verdict } from '@proj/adapter-api';

/** How one run of a program went. */
export interface RunResult {
  readonly verdict: Verdict;
  /** How long it took by the wall clock. */
  readonly timeMs: number;
  /** Why it did not pass. */
  readonly message?: string | undefined;
  /** Present if the program ended by itself. After signal N, it is 128 + N. */
  readonly exitStatus?: number | undefined;
  /** What it printed, cut if long. A case that passed keeps none. */
  readonly stdout?: string | undefined;
  /** What it wrote to standard error. For `build-failed`, this is the build's log. */
  readonly stderr?: string | undefined;
}
