import { constants } from 'node:os';
import type { Verdict } from '@proj/adapter-api';
import { decodeText } from '@proj/text';
import { PROCESS_LIMIT, WALL_FACTOR, type Breach, type Limits } from './model/limits.js';
import type { ProcessOutcome } from './process/runner.js';

export interface Fault {
  readonly verdict: Verdict;
  readonly message: string;
}

/** How runtimes say, as they die, that they were refused memory. */
const OUT_OF_MEMORY =
  /^MemoryError\b|java\.lang\.OutOfMemoryError|JavaScript heap out of memory|std::bad_alloc/m;

const SIGNAL_MEANINGS: Readonly<Record<string, string>> = {
  SIGSEGV: ' (segmentation fault)',
  SIGABRT: ' (aborted)',
  SIGFPE: ' (arithmetic error, such as division by zero)',
  SIGXFSZ: ' (it wrote too large a file)',
};

const STATUS_MEANINGS: Readonly<Record<number, string>> = {
  126: ' (the command is not executable)',
  127: ' (the command was not found)',
};

/** What went wrong with a process, whatever it printed. */
export function faultOf(outcome: ProcessOutcome, limits: Limits): Fault | undefined {
  const { breach, status, stderr } = outcome;
  if (breach) return describeBreach(breach, limits);
  if (status === 0) return undefined;
  if (OUT_OF_MEMORY.test(stderr.toString())) {
    const message = `ran out of memory (the limit is ${limits.memoryMib} MiB)`;
    return { verdict: 'memory-limit', message };
  }
  const signal = Object.entries(constants.signals).find(([, code]) => code === status - 128)?.[0];
  const message = signal
    ? `killed by ${signal}${SIGNAL_MEANINGS[signal] ?? ''}`
    : `exited with status ${status}${STATUS_MEANINGS[status] ?? ''}`;
  return { verdict: 'crash', message };
}

function describeBreach(breach: Breach, { seconds, memoryMib, outputMib }: Limits): Fault {
  switch (breach) {
    case 'cpu':
      return { verdict: 'time-limit', message: `used more than ${seconds} s of CPU time` };
    case 'wall':
      return {
        verdict: 'time-limit',
        message: `had not ended after ${WALL_FACTOR * seconds} s: it may be asleep or waiting for something`,
      };
    case 'memory':
      return { verdict: 'memory-limit', message: `used more than ${memoryMib} MiB of memory` };
    case 'output':
      return { verdict: 'output-limit', message: `printed more than ${outputMib} MiB` };
    case 'files':
      return { verdict: 'output-limit', message: `wrote more than ${memoryMib} MiB of files` };
    case 'processes':
      return { verdict: 'crash', message: `ran more than ${PROCESS_LIMIT} processes at once` };
  }
}

/** The start of some output as text, saying so if it is cut. */
export function startOf(bytes: Buffer, most: number): string {
  if (bytes.length <= most) return decodeText(bytes);
  return `${bytes.toString('utf8', 0, most)}\n… the rest is left out …\n`;
}

/** The start and the end of some output, for a log whose last lines matter. */
export function endsOf(bytes: Buffer, most: number): string {
  if (bytes.length <= most) return decodeText(bytes);
  const gap = `\n… ${bytes.length - most} bytes left out …\n`;
  return (
    bytes.toString('utf8', 0, most / 2) + gap + bytes.toString('utf8', bytes.length - most / 2)
  );
}
