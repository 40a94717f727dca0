import { fstatSync } from 'node:fs';
import { readChunks, writeAll } from './descriptors.js';
import { errorCode } from './errors.js';
import type { Channel, Io } from './io.js';

/** The real process. */
export function processIo(): Io {
  return {
    stdout: channel(1, () => process.stdout),
    stderr: channel(2, () => process.stderr),
    stdin: () => readChunks(0),
    cwd: process.cwd(),
    env: process.env,
  };
}

function channel(descriptor: number, stream: () => NodeJS.WriteStream): Channel {
  // Making the stream is slow, so it is done only for what may be a terminal.
  const isTerminal = fstatSync(descriptor).isCharacterDevice() && stream().isTTY === true;
  return {
    isTerminal,
    colour: isTerminal && !process.env.NO_COLOR && process.env.TERM !== 'dumb',
    write(data) {
      try {
        if (isTerminal) stream().write(data);
        else writeAll(descriptor, data);
      } catch (error) {
        if (!['EPIPE', 'ECONNRESET'].includes(errorCode(error) ?? '')) throw error;
        // The reader of our results has all that it wants, as with `| head`.
        if (descriptor === 1) process.exit();
      }
    },
  };
}
