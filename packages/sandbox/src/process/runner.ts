import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import { MIB, type Breach, type Limits } from '../model/limits.js';
import { directLauncher } from './direct-launcher.js';
import { followFamily } from './family.js';
import type { Launcher } from './launcher.js';
import { createMeter } from './meter.js';
import { hasProc } from './proc.js';
import { SHELL, startShellLauncher } from './shell-launcher.js';
import { createStreams, readPart, removeStreams, sizeOf, type Streams } from './streams.js';

export interface ProcessRequest {
  readonly command: readonly string[];
  readonly cwd: string;
  readonly env: Readonly<Record<string, string>>;
  readonly input: Uint8Array;
  readonly limits: Limits;
  /** The size of the files that its processes have made, which may be as much as its memory. */
  readonly bytesWritten?: ((pids: readonly number[]) => number) | undefined;
}

export interface ProcessOutcome {
  /** 128 + N after signal N. */
  readonly status: number;
  readonly breach: Breach | undefined;
  /** Whether it ran out of wall time in a way that a busy machine could explain. */
  readonly deservesRerun: boolean;
  readonly wallMs: number;
  /** All of it; after a breach, only the start. */
  readonly stdout: Buffer;
  /** If it is long, its start and its end, where a traceback is. */
  readonly stderr: Buffer;
}

/** What the operating system offers. */
export interface Platform {
  readonly hasProc: boolean;
  readonly hasShell: boolean;
}

/** Runs processes under limits, and leaves none behind. */
export interface Runner {
  /** The limits that this platform cannot keep, as sentences. */
  readonly notes: readonly string[];
  run(request: ProcessRequest): Promise<ProcessOutcome>;
  /** Kills whatever is still running. */
  close(): void;
}

const POLL_MS = 20;
const EXCERPT_BYTES = 4096;
/** The kernel's limit on any one file leaves room for temporary ones; polls watch the streams. */
const FILE_ROOM = 128 * MIB;
const MARK = 'ARBITER_RUN';

function thisPlatform(): Platform {
  return { hasProc: hasProc(), hasShell: process.platform !== 'win32' && existsSync(SHELL) };
}

/** `folder` is for the programs' streams. */
export function createRunner(folder: string, platform: Platform = thisPlatform()): Runner {
  const idle: Launcher[] = [];
  const busy = new Map<Launcher, () => void>();
  const runnerId = randomUUID().slice(0, 8);
  let runs = 0;
  let isClosed = false;

  async function takeLauncher(): Promise<Launcher> {
    for (let next = idle.pop(); next; next = idle.pop()) if (next.isAlive) return next;
    return platform.hasShell ? startShellLauncher() : directLauncher();
  }

  async function supervise(
    launcher: Launcher,
    request: ProcessRequest,
    streams: Streams,
    mark: string,
  ): Promise<ProcessOutcome> {
    const { command, cwd, limits } = request;
    const outputBytes = Math.floor(limits.outputMib * MIB);
    const marks = {
      launcher: launcher.ownPids,
      variable: `${MARK}=${mark}`,
      stderr: streams.stderr,
    };
    const family = platform.hasProc && platform.hasShell ? followFamily(marks) : undefined;
    const meter = createMeter(request, family);
    const stop = (): void => {
      launcher.kill();
      void family?.destroy();
    };
    busy.set(launcher, stop);

    const start = performance.now();
    let breach: Breach | undefined;
    const poll = setInterval(() => {
      const isFlood = Math.max(sizeOf(streams.stdout), sizeOf(streams.stderr)) > outputBytes;
      breach ??= isFlood ? 'output' : meter.check(performance.now() - start);
      if (breach) stop();
    }, POLL_MS);
    const status = await launcher
      .launch({
        command,
        cwd,
        env: { ...request.env, [MARK]: mark },
        ...streams,
        cpuSeconds: Math.ceil(limits.seconds) + (family ? 1 : 0),
        fileBytes: outputBytes + FILE_ROOM,
      })
      .finally(() => clearInterval(poll));
    const wallMs = performance.now() - start;
    if (!(await family?.destroy())) launcher.kill();
    if (isClosed) throw new Error('the run was stopped');

    const sizes = { stdout: sizeOf(streams.stdout), stderr: sizeOf(streams.stderr) };
    if (Math.max(sizes.stdout, sizes.stderr) > outputBytes) breach ??= 'output';
    if (status === 128 + constants.signals.SIGXCPU && wallMs > 500) breach ??= 'cpu';
    return {
      status,
      breach,
      deservesRerun: breach === 'wall' && !meter.isAsleep(wallMs),
      wallMs,
      stdout: readPart(
        streams.stdout,
        0,
        Math.min(sizes.stdout, breach ? EXCERPT_BYTES : Infinity),
      ),
      stderr: readEnds(streams.stderr, sizes.stderr),
    };
  }

  return {
    notes: platformNotes(platform),
    async run(request) {
      const launcher = await takeLauncher();
      const mark = `${runnerId}-${++runs}`;
      let streams: Streams | undefined;
      try {
        if (isClosed) throw new Error('the run was stopped');
        streams = createStreams(join(folder, mark), request.input);
        return await supervise(launcher, request, streams, mark);
      } finally {
        busy.delete(launcher);
        if (isClosed) launcher.kill();
        else idle.push(launcher);
        if (streams) removeStreams(streams);
      }
    },
    close() {
      isClosed = true;
      for (const launcher of idle.splice(0)) launcher.kill();
      for (const stop of busy.values()) stop();
    },
  };
}

function readEnds(path: string, size: number): Buffer {
  if (size <= 2 * EXCERPT_BYTES) return readPart(path, 0, size);
  return Buffer.concat([
    readPart(path, 0, EXCERPT_BYTES),
    Buffer.from(`\n… ${size - 2 * EXCERPT_BYTES} bytes left out …\n`),
    readPart(path, size - EXCERPT_BYTES, EXCERPT_BYTES),
  ]);
}

function platformNotes({ hasProc, hasShell }: Platform): string[] {
  if (hasProc && hasShell) return [];
  const missing = hasShell ? '/proc' : SHELL;
  const cpu = hasShell ? 'counts whole seconds of each process' : 'is off';
  return [
    `This system has no ${missing}, so the memory and process limits are off, and the CPU limit ${cpu}. The wall-clock and output limits hold.`,
  ];
}
