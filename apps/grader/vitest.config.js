import { availableParallelism } from 'node:os';
import shared from '@proj/tooling/vitest';

// These tests spend much of their time waiting for workers and time limits.
export default { test: { ...shared.test, maxWorkers: availableParallelism() + 2 } };
