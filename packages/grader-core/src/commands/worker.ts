import { availableParallelism } from 'node:os';
import { wholeNumber, withExamples } from '@proj/program';
import type { Command } from 'commander';
import { onInterrupt } from '../features/interrupt.js';
import type { GraderContext } from '../features/session.js';
import { withQueueOptions, type QueueFlags } from '../run/queue/options.js';

export function addWorkerCommand(program: Command, context: GraderContext): void {
  const worker = program
    .command('worker')
    .description('run programs for any class or cross that has the same --queue, until stopped')
    .usage('--queue URL [options]');
  withQueueOptions(worker, { required: true }).option(
    '--jobs <n>',
    'programs to run at once (default: the cores)',
    wholeNumber(1, 1024),
  );
  withExamples(worker, [
    'arbiter-grader worker --queue redis://queue.example.edu',
    'arbiter-grader worker --queue rediss://queue.example.edu:6380 --queue-ca ca.pem --jobs 8',
  ]);
  worker.action(async (flags: QueueFlags & { jobs?: number }) => {
    const { takeServer } = await import('../run/queue/take-server.js');
    const server = takeServer(flags, context.io);
    const { startWorker } = await import('../run/queue/worker.js');
    const stop = await startWorker(server, flags.jobs ?? availableParallelism(), context);
    // Its connections keep the process alive from here on.
    onInterrupt(context.io, stop, false);
  });
}
