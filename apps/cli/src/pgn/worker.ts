// The entry of a thread of `--jobs`.
import { parentPort, workerData } from 'node:worker_threads';
import { batchDigester } from './digest.js';

const digest = batchDigester(workerData === true);
parentPort?.on('message', (batch: Uint8Array) => parentPort?.postMessage(digest(batch)));
