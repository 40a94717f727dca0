/** What a hunt uses for each setting that it is not given. */
export const DEFAULT_HUNT: {
  readonly seed: number;
  readonly runs: number;
  readonly shrinkRuns: number;
} = { seed: 1, runs: 1000, shrinkRuns: 5000 };
