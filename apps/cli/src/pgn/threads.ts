import { Worker } from 'node:worker_threads';
import type { Digest } from './digest.js';
import type { Helper } from './parallel.js';
import type { Task } from './task.js';

interface Promised {
  resolve(digest: Digest | undefined): void;
  reject(error: unknown): void;
}

/** A worker thread, which answers its batches in order. */
export function startThread(task: Task): Helper {
  const file = new URL('pgn-worker.cjs', import.meta.url);
  const worker = new Worker(file, { workerData: task });
  const promised: Promised[] = [];
  worker.on('message', (digest: Digest | undefined) => promised.shift()?.resolve(digest));
  worker.on('error', (error) => promised.forEach((promise) => promise.reject(error)));
  return {
    get backlog() {
      return promised.length;
    },
    digest: (batch) =>
      new Promise((resolve, reject) => {
        promised.push({ resolve, reject });
        worker.postMessage(batch);
      }),
    stop: () => void worker.terminate(),
  };
}
