import { constants } from 'node:os';
import { dirname } from 'node:path';
import { MIB, type Breach, type Limits } from '../model/limits.js';
import { blamesDisk, freeBytes, isExhausted, isFull, isLow } from './disk.js';
import type { Launcher } from './launcher.js';
import { createMeter } from './meter.js';
import type { ProcessTree } from './process-tree.js';
import type { Storage } from './storage.js';
import { readPart, sizeOf, type Streams } from './streams.js';

export interface ProcessRequest {
  readonly command: readonly string[];
  readonly cwd: string;
  readonly env: Readonly<Record<string, string>>;
  readonly input: Uint8Array;
  /** Named pipes in place of the files of its input and its output. */
  readonly pipes?: Pick<Streams, 'stdin' | 'stdout'> | undefined;
  readonly limits: Limits;
  readonly storage?: Storage | undefined;
}

export interface ProcessOutcome {
  /** 128 + N after signal N. */
  readonly status: number;
  readonly breach: Breach | undefined;
  /** Whether other programs could have made it fail, by taking the CPU, the memory or the disk. */
  readonly isDoubtful: boolean;
  /** Whether the disk had no room for what it was allowed to write. */
  readonly isDiskFull: boolean;
  readonly wallMs: number;
  /** About how long it would have taken on a quiet machine. */
  readonly quietMs: number;
  /** All of it; after a breach, only the start. */
  readonly stdout: Buffer;
  /** If it is long, its start and its end, where a traceback is. */
  readonly stderr: Buffer;
}

/** The means to run one process. */
export interface Supervision {
  readonly launcher: Launcher;
  readonly tree: ProcessTree | undefined;
  readonly streams: Streams;
  readonly stop: () => void;
}

const POLL_MS = 20;
const EXCERPT_BYTES = 4096;
/** The kernel's limit on any one file leaves room for temporary ones; polls watch the streams. */
const FILE_ROOM = 128 * MIB;

/** Runs a process to its end, and stops it if it passes a limit. */
export async function supervise(
  request: ProcessRequest,
  { launcher, tree, streams, stop }: Supervision,
): Promise<ProcessOutcome> {
  const { command, cwd, env, limits, storage = {} } = request;
  const outputBytes = Math.floor(limits.outputMib * MIB);
  const streamSizes = (): [number, number] => [sizeOf(streams.stdout), sizeOf(streams.stderr)];
  const isFlood = (sizes: readonly number[]): boolean => Math.max(...sizes) > outputBytes;
  const folder = dirname(streams.stdout);
  const meter = createMeter(limits, storage, tree);
  const kernelLimits = {
    cpuSeconds: Math.ceil(limits.seconds) + (tree ? 1 : 0),
    fileBytes: outputBytes + FILE_ROOM,
  };

  const start = performance.now();
  let breach: Breach | undefined;
  let leastFree = Infinity;
  const poll = setInterval(() => {
    leastFree = Math.min(leastFree, freeBytes(folder));
    breach ??= isFlood(streamSizes()) ? 'output' : meter.check(performance.now() - start);
    if (breach) stop();
  }, POLL_MS);
  const status = await launcher
    .launch({ command, cwd, env, ...streams, ...request.pipes, ...kernelLimits })
    .finally(() => clearInterval(poll));
  const wallMs = performance.now() - start;
  const isGone = await tree?.destroy();
  if (!isGone) launcher.kill();

  const [printedBytes, errorBytes] = streamSizes();
  if (isFlood([printedBytes, errorBytes])) breach ??= 'output';
  if (status === statusAfter('SIGXCPU') && wallMs > 500) breach ??= 'cpu';
  if ((storage.growth?.() ?? 0) > limits.memoryMib * MIB) breach ??= 'files';
  const kept = Math.min(printedBytes, breach ? EXCERPT_BYTES : Infinity);
  const stderr = readEnds(streams.stderr, errorBytes);
  const free = freeBytes(folder);
  const mayBeDisk = breach === undefined && (status !== 0 || isLow(free));
  // A program that is refused room may remove what it wrote, and may have no room to say so.
  const hadNoRoom = status !== 0 && isExhausted(Math.min(free, leastFree));
  const wasRefused = hadNoRoom || (free < limits.memoryMib * MIB && blamesDisk(stderr));
  // The kernel kills a process in this way when the whole machine is out of memory.
  const wasKilled = breach === undefined && status === statusAfter('SIGKILL');
  return {
    status,
    breach,
    isDoubtful: (breach === 'wall' && !meter.isAsleep()) || wasKilled || (!breach && isLow(free)),
    isDiskFull: mayBeDisk && (wasRefused || isFull(`${streams.stdout}.probe`)),
    wallMs,
    quietMs: meter.quietMs(),
    stdout: readPart(streams.stdout, 0, kept),
    stderr,
  };
}

function statusAfter(signal: NodeJS.Signals): number {
  return 128 + constants.signals[signal];
}

function readEnds(path: string, size: number): Buffer {
  if (size <= 2 * EXCERPT_BYTES) return readPart(path, 0, size);
  return Buffer.concat([
    readPart(path, 0, EXCERPT_BYTES),
    Buffer.from(`\n… ${size - 2 * EXCERPT_BYTES} bytes left out …\n`),
    readPart(path, size - EXCERPT_BYTES, EXCERPT_BYTES),
  ]);
}
