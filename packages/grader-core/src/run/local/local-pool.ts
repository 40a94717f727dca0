import { createRunner, openSandbox, type SandboxChoice } from '@proj/sandbox';
import type { Pool } from '../../model/pool.js';
import { createExecutor, type ExecutorOptions } from './executor.js';

export interface LocalPoolOptions extends Omit<ExecutorOptions, 'runner' | 'sandbox' | 'keep'> {
  readonly jobs: number;
  readonly sandbox: SandboxChoice;
  /** How many built submissions to keep on disk. The default suits jobs that come in order. */
  readonly keep?: number;
}

/** Runs jobs on this machine, `jobs` at a time. */
export async function openLocalPool(options: LocalPoolOptions): Promise<Pool> {
  const sandbox = await openSandbox(options.sandbox, options.env);
  const runner = createRunner(options.scratch);
  const keep = options.keep ?? 4 * options.jobs + 8;
  const execute = createExecutor({ ...options, runner, sandbox, keep });
  const waiting: (() => void)[] = [];
  let free = options.jobs;
  let isClosed = false;
  return {
    capacity: options.jobs,
    conditions: { sandboxed: sandbox.kind !== 'none', notes: [...sandbox.notes, ...runner.notes] },
    async run(job, secrets) {
      if (free > 0) free--;
      else await new Promise<void>((resolve) => waiting.push(resolve));
      const result = await execute(job, secrets);
      // A job that was stopped has no result, and must not seem to have failed.
      if (isClosed) return new Promise<never>(() => undefined);
      const next = waiting.shift();
      if (next) next();
      else free++;
      return result;
    },
    close() {
      isClosed = true;
      return Promise.resolve(runner.close());
    },
  };
}
