import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { appendFileSync, closeSync, openSync } from 'node:fs';
import { constants } from 'node:os';
import { causeOf } from '@proj/text';
import { killQuietly } from './kill.js';
import type { Launcher } from './launcher.js';

const NOT_FOUND = 127;
const isWindows = process.platform === 'win32';

/** For a system with no POSIX shell. It starts one process, and cannot set the kernel's limits. */
export function directLauncher(): Launcher {
  let child: ChildProcess | undefined;
  return {
    follow: () => undefined,
    get isAlive() {
      return child === undefined;
    },
    launch({ command: [file = '', ...args], cwd, env, stdin, stdout, stderr }) {
      const stdio = [openSync(stdin, 'r'), openSync(stdout, 'a'), openSync(stderr, 'a')];
      const started = spawn(file, args, { cwd, env, stdio, detached: !isWindows });
      child = started;
      stdio.forEach((descriptor) => closeSync(descriptor));
      return new Promise((resolve) => {
        started.once('exit', (status, signal) => {
          resolve(status ?? 128 + constants.signals[signal ?? 'SIGKILL']);
        });
        started.once('error', (error) => {
          appendFileSync(stderr, `${file}: ${causeOf(error)}\n`);
          resolve(NOT_FOUND);
        });
      });
    },
    kill() {
      if (child?.pid === undefined) return;
      if (!isWindows) killQuietly(-child.pid);
      else if (child.exitCode === null) spawnSync('taskkill', ['/t', '/f', '/pid', `${child.pid}`]);
    },
  };
}
