// The near end of a fork server: an interpreter that starts once, and forks each run of a script.
//
// They talk on descriptor 3, in lines. The server first says `ready`, or why it cannot serve. A
// request is a `+`, which the server reads, and a line that only the forked process reads: words
// in hexadecimal, which are the folder, the names of the three streams, the limits on CPU seconds
// and on a file's bytes, the value of ARBITER_RUN, and the script with its arguments. The answer is
// the exit status. If the run left anything behind, ` dirty` follows and the server ends.
import { spawn } from 'node:child_process';
import { constants } from 'node:os';
import { basename } from 'node:path';
import { createInterface } from 'node:readline';
import type { Duplex } from 'node:stream';
import { killQuietly } from './kill.js';
import type { Launch, Launcher } from './launcher.js';
import { childrenOf } from './proc.js';
import { descendantsOf } from './process-tree.js';

const START_PATIENCE_MS = 60_000;
const KILLED = 128 + constants.signals.SIGKILL;

/** Starts a confined server, and gives a launcher for its script or the reason why there is none. */
export async function startForkServer(
  [file = '', ...args]: readonly string[],
  env: Launch['env'],
): Promise<Launcher | string> {
  const child = spawn(file, args, {
    cwd: '/',
    env,
    detached: true,
    stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
  });
  const channel = child.stdio[3] as Duplex;
  const lines = createInterface({ input: channel });
  let isAlive = true;
  let onLine: (line: string | undefined) => void = () => undefined;
  const nextLine = (): Promise<string | undefined> =>
    new Promise((resolve) => {
      onLine = resolve;
      if (!isAlive) resolve(undefined);
    });
  const kill = (): void => {
    if (isAlive && child.pid !== undefined) killQuietly(-child.pid);
    isAlive = false;
    channel.destroy();
    onLine(undefined);
  };
  lines.on('line', (line) => onLine(line));
  lines.on('close', kill);
  lines.on('error', kill);
  child.on('error', kill);

  const timer = setTimeout(kill, START_PATIENCE_MS);
  const greeting = await nextLine();
  clearTimeout(timer);
  if (greeting !== 'ready') {
    kill();
    return greeting ?? 'its fork server did not start';
  }

  const server = innermost(child.pid ?? 0);
  return {
    get isAlive() {
      return isAlive;
    },
    // The server answers only when all of a run's processes are gone.
    follow: () => ({ members: () => descendantsOf(server), destroy: () => Promise.resolve(true) }),
    async launch(launch) {
      const answer = nextLine();
      if (isAlive) channel.write(request(launch));
      const [status = KILLED, dirty] = (await answer)?.split(' ') ?? [];
      if (dirty !== undefined) kill();
      return Number(status);
    },
    kill,
  };
}

/** The last in a line of only children. Those before it are the sandbox's own processes. */
function innermost(pid: number): number {
  const [child] = childrenOf(pid);
  return child === undefined ? pid : innermost(child);
}

function request({ command, cwd, env, stdin, stdout, stderr, ...limits }: Launch): string {
  const words = [
    cwd,
    ...[stdin, stdout, stderr].map((path) => basename(path)),
    String(limits.cpuSeconds),
    String(Math.ceil(limits.fileBytes / 512) * 512),
    env.ARBITER_RUN ?? '',
    ...command.slice(1),
  ];
  return `+${words.map((word) => Buffer.from(word).toString('hex')).join(' ')}\n`;
}
