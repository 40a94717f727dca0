import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import { shellLine, shellWord } from '@proj/files';
import { killQuietly } from './kill.js';
import type { Launch, Launcher } from './launcher.js';
import { followSession } from './process-tree.js';

export const SHELL = '/bin/sh';

/** Descriptor 3 closes when the grader dies, even of `kill -9`, and the whole group dies with it. */
const WATCHDOG = "(trap '' HUP INT TERM; read _ <&3; kill -9 0) >/dev/null & exec 3<&-; echo $!\n";

/**
 * A shell that stays, and forks each program. Forking Node itself costs several times as much, and
 * more as it grows. The shell also sets the kernel's limits, and is the parent that a program finds
 * if it goes looking for one to kill.
 */
export async function startShellLauncher(): Promise<Launcher> {
  const shell = spawn(SHELL, [], {
    cwd: '/',
    env: {},
    detached: true,
    stdio: ['pipe', 'pipe', 'ignore', 'pipe'],
  });
  await once(shell, 'spawn');
  let isAlive = true;
  let answer: { resolve(status: number): void } | undefined;
  const kill = (): void => {
    if (isAlive && shell.pid !== undefined) killQuietly(-shell.pid);
    isAlive = false;
  };
  const ask = (line: string): Promise<number> =>
    new Promise((resolve) => {
      answer = { resolve };
      shell.stdin?.write(line);
    });

  shell.stdin?.on('error', kill);
  shell.stdout?.on('data', (reply: Buffer) => answer?.resolve(Number(reply.toString())));
  shell.once('exit', (_, signal) => {
    kill();
    for (const stream of shell.stdio) stream?.destroy();
    answer?.resolve(128 + constants.signals[signal ?? 'SIGKILL']);
  });
  const watchdog = await ask(WATCHDOG);
  return {
    follow: (marks) => followSession({ ...marks, launcher: [shell.pid ?? 0, watchdog] }),
    get isAlive() {
      return isAlive;
    },
    launch: (launch) => ask(script(launch)),
    kill,
  };
}

function script({ command, cwd, env, stdin, stdout, stderr, ...limits }: Launch): string {
  const variables = Object.entries(env).map(([name, value]) => `${name}=${value}`);
  const steps = [
    // A limit is refused only where a lower one is in force already.
    '{ ulimit -c 0',
    `ulimit -f ${Math.ceil(limits.fileBytes / 512)}`,
    `ulimit -S -t ${limits.cpuSeconds}`,
    `ulimit -H -t ${limits.cpuSeconds + 1}`,
    '} 2>/dev/null',
    `cd ${shellWord(cwd)} && unset OLDPWD && export ${shellLine(variables)} && exec ${shellLine(command)}`,
  ];
  const streams = `<${shellWord(stdin)} >>${shellWord(stdout)} 2>>${shellWord(stderr)}`;
  return `(exec ${streams}; ${steps.join('; ')}); echo $?\n`;
}
