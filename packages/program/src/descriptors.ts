// Blocking reads and writes. Node's streams would add a tenth to the time of a short call.
import { readSync, writeSync } from 'node:fs';
import { errorCode } from './errors.js';

const FIRST_CHUNK = 2 ** 16;
const LARGEST_CHUNK = 2 ** 18;

/** Waits where the parent left a descriptor non-blocking and it is not ready. */
function whenReady(operation: () => number): number {
  for (;;) {
    try {
      return operation();
    } catch (error) {
      if (errorCode(error) === 'EOF') return 0; // how Windows ends a pipe
      if (errorCode(error) !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

export function writeAll(descriptor: number, data: string | Uint8Array): void {
  const bytes = typeof data === 'string' ? Buffer.from(data) : data;
  for (let done = 0; done < bytes.length;) {
    done += whenReady(() => writeSync(descriptor, bytes, done));
  }
}

/** Each chunk has memory of its own, so the caller may keep it. */
// eslint-disable-next-line @typescript-eslint/require-await -- callers take any async source
export async function* readChunks(descriptor: number): AsyncGenerator<Uint8Array> {
  for (let size = FIRST_CHUNK; ;) {
    const buffer = Buffer.allocUnsafeSlow(size);
    const count = whenReady(() => readSync(descriptor, buffer, 0, size, null));
    if (count === 0) return;
    yield count < size / 2 ? Buffer.from(buffer.subarray(0, count)) : buffer.subarray(0, count);
    if (count === size) size = LARGEST_CHUNK;
  }
}
