import type { Adapter } from '@proj/adapter-api';
import type { Io } from '@proj/program';
import type { Settings } from '../commands/options.js';
import type { BlobSource } from '../store/blobs.js';
import { openLocalPool } from './local-pool.js';
import type { Pool } from './pool.js';

export interface PoolContext {
  readonly io: Io;
  readonly blobs: BlobSource;
  readonly adapters: ReadonlyMap<string, Adapter>;
  readonly scratch: string;
  readonly secrets: ReadonlySet<string>;
}

/** The kind of pool that the settings ask for. */
export function openPool({ jobs, sandbox }: Settings, context: PoolContext): Promise<Pool> {
  return openLocalPool({ ...context, env: context.io.env, jobs, sandbox });
}
