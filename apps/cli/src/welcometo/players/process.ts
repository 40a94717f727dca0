import { spawn } from 'node:child_process';
import { causeOf, type Io } from '@proj/program';

/** A shell command that is running. */
export interface Running {
  /** How it ended, once it and all that share its standard error have. */
  readonly ended: Promise<string>;
  /** The end of its standard error so far. */
  stderr(): string;
  /** Ends it, and whatever it started. */
  stop(): void;
}

export const KEPT_STDERR = 2000;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const HAS_GROUPS = process.platform !== 'win32';

/** Each has a process group of its own, which the terminal's Ctrl-C does not reach. */
const running = new Set<Running>();

export function startProcess(command: string, input: string, { cwd, env }: Io): Running {
  const child = spawn(command, {
    cwd,
    env,
    shell: true,
    detached: HAS_GROUPS,
    stdio: ['pipe', 'ignore', 'pipe'],
  });
  let stderr = '';
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    stderr = (stderr + text).slice(-KEPT_STDERR);
  });
  // A program need not read its input.
  child.stdin.on('error', () => undefined).end(input);
  return stoppedWithUs({
    ended: new Promise((resolve) => {
      child.on('error', (error) => resolve(`could not be started (${causeOf(error)})`));
      child.on('close', (status, signal) =>
        resolve(signal ? `was ended by ${signal}` : `exited with status ${status}`),
      );
    }),
    stderr: () => stderr,
    stop() {
      try {
        if (child.pid !== undefined) process.kill(HAS_GROUPS ? -child.pid : child.pid, 'SIGKILL');
      } catch {
        // The whole group has already ended.
      }
      child.stderr.destroy();
    },
  });
}

/** The same program, which is also stopped if this process ends first. */
export function stoppedWithUs(program: Running): Running {
  const started: Running = {
    ...program,
    stop() {
      if (!running.delete(started)) return;
      if (running.size === 0) watchForOurEnd('off');
      program.stop();
    },
  };
  if (running.size === 0) watchForOurEnd('on');
  running.add(started);
  return started;
}

function watchForOurEnd(action: 'on' | 'off'): void {
  process[action]('exit', stopAll);
  for (const signal of SIGNALS) process[action](signal, stopAllAndDie);
}

function stopAll(): void {
  for (const started of running) started.stop();
}

function stopAllAndDie(signal: NodeJS.Signals): void {
  stopAll();
  process.kill(process.pid, signal);
}
