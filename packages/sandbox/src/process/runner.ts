import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { MachineError } from '../model/run.js';
import { directLauncher } from './direct-launcher.js';
import type { Launcher } from './launcher.js';
import { hasProc } from './proc.js';
import { SHELL, startShellLauncher } from './shell-launcher.js';
import { fillStreams, removeStreams, streamsAt } from './streams.js';
import { supervise, type ProcessOutcome, type ProcessRequest } from './supervise.js';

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
  /** The same, with a launcher of the caller's, which finds the streams in `folder`. */
  runWith(launcher: Launcher, folder: string, request: ProcessRequest): Promise<ProcessOutcome>;
  /** Kills whatever is still running. */
  close(): void;
}

const MARK = 'ARBITER_RUN';

function thisPlatform(): Platform {
  return { hasProc: hasProc(), hasShell: process.platform !== 'win32' && existsSync(SHELL) };
}

/** `scratch` is a folder for the programs' streams. */
export function createRunner(scratch: string, platform: Platform = thisPlatform()): Runner {
  const idle: Launcher[] = [];
  const stops = new Set<() => void>();
  const runnerId = randomUUID().slice(0, 8);
  let runs = 0;
  let isClosed = false;

  function refuseIfClosed(): void {
    if (isClosed) throw new MachineError('the run was stopped');
  }

  async function takeLauncher(): Promise<Launcher> {
    for (let next = idle.pop(); next; next = idle.pop()) if (next.isAlive) return next;
    return platform.hasShell ? startShellLauncher() : directLauncher();
  }

  const runWith: Runner['runWith'] = async (launcher, folder, request) => {
    refuseIfClosed();
    const mark = `${runnerId}-${++runs}`;
    const streams = streamsAt(join(folder, mark));
    const marks = { variable: `${MARK}=${mark}`, stderr: streams.stderr };
    const tree = platform.hasProc ? launcher.follow(marks) : undefined;
    const stop = (): void => {
      launcher.kill();
      void tree?.destroy();
    };
    stops.add(stop);
    try {
      fillStreams(streams, request.input);
      const env = { ...request.env, [MARK]: mark };
      const outcome = await supervise({ ...request, env }, { launcher, tree, streams, stop });
      refuseIfClosed();
      return outcome;
    } finally {
      stops.delete(stop);
      removeStreams(streams);
    }
  };

  return {
    notes: platformNotes(platform),
    runWith,
    async run(request) {
      const launcher = await takeLauncher();
      try {
        return await runWith(launcher, scratch, request);
      } finally {
        if (isClosed) launcher.kill();
        else idle.push(launcher);
      }
    },
    close() {
      isClosed = true;
      for (const launcher of idle.splice(0)) launcher.kill();
      for (const stop of stops) stop();
    },
  };
}

function platformNotes({ hasProc, hasShell }: Platform): string[] {
  if (hasProc && hasShell) return [];
  const missing = hasShell ? '/proc' : SHELL;
  const cpu = hasShell ? 'counts whole seconds of each process' : 'is off';
  return [
    `This system has no ${missing}, so the memory and process limits are off, and the CPU limit ${cpu}. The wall-clock and output limits hold.`,
  ];
}
