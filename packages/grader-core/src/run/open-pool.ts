import { SetupError, type Adapter } from '@proj/adapter-api';
import type { Io } from '@proj/program';
import type { Settings } from '../commands/options.js';
import { openLocalPool } from './local/local-pool.js';
import type { Pool } from './pool.js';
import { PASSWORD_VARIABLE } from './queue/options.js';
import type { Blobs } from './store/blobs.js';

export interface PoolContext {
  readonly io: Io;
  readonly blobs: Blobs;
  readonly adapters: ReadonlyMap<string, Adapter>;
  readonly plugins: readonly string[];
  readonly scratch: string;
  readonly secrets: ReadonlySet<string>;
}

/** The kind of pool that the settings ask for. */
export async function openPool(settings: Settings, context: PoolContext): Promise<Pool> {
  const { jobs, sandbox, queue, recipe } = settings;
  if (recipe.env?.[PASSWORD_VARIABLE] !== undefined) {
    throw new SetupError(`--env ${PASSWORD_VARIABLE}: programs may not have the queue's password`);
  }
  if (!queue) return openLocalPool({ ...context, env: context.io.env, jobs, sandbox });
  const { takeServer } = await import('./queue/take-server.js');
  const server = takeServer(queue, context.io);
  const { openQueuePool } = await import('./queue/queue-pool.js');
  return openQueuePool(server, sandbox, context);
}
