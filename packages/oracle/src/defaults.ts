// Apart from the code that uses them, so that `--help` does not load fast-check.
import type { HuntPlan } from './hunt.js';

export const DEFAULT_HUNT: HuntPlan = { seed: 1, runs: 1000, shrinkRuns: 5000 };
