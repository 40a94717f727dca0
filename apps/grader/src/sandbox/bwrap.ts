import { spawnSync } from 'node:child_process';
import { release } from 'node:os';
import type { Io } from '@proj/program';
import { findOnPath, isWithin, realPath } from '../paths.js';
import { mountArguments } from './mounts.js';
import type { Sandbox, View } from './sandbox.js';

/** One way to give up privileges: options for bwrap, and the tools that then run inside it. */
interface Confinement {
  readonly options: readonly string[];
  prefix(): readonly string[];
}

const COMMON = ['--die-with-parent', '--new-session', '--cap-drop', 'ALL'];
const NAMESPACES = ['ipc', 'pid', 'net', 'uts', 'cgroup-try'].map((name) => `--unshare-${name}`);
/** Threads count, and a JVM starts a few for each core. */
const TASK_LIMIT = 1024;
const SYSTEM_PATH = '/usr/bin:/bin';
const NOTHING: View = { root: '/usr', cwd: '/', keepsWrites: false, visible: [], hidden: [] };

/** The sandbox, after trying it once; or why it cannot be had. */
export function tryBubblewrap(env: Io['env']): Sandbox | string {
  const bwrap = process.platform === 'linux' ? findOnPath('bwrap', env.PATH) : undefined;
  if (bwrap === undefined) return 'bubblewrap is not installed';
  let complaint = '';
  for (const confinement of confinements()) {
    const prepare: Sandbox['prepare'] = (view) => {
      const start = [bwrap, ...COMMON, ...confinement.options, ...mountArguments(view(), env)];
      return (command) => [...start, '--', ...confinement.prefix(), ...command];
    };
    const [, ...args] = prepare(() => NOTHING)(['/bin/sh', '-c', ':']);
    const trial = spawnSync(bwrap, args, { env: {}, encoding: 'utf8', timeout: 30_000 });
    if (trial.status === 0) return { kind: 'bwrap', notes: [], prepare };
    complaint = trial.error?.message ?? trial.stderr.trim().split('\n')[0] ?? '';
  }
  return `bubblewrap does not work here (${complaint})`;
}

function confinements(): Confinement[] {
  const tool = (name: string): string | undefined => {
    const path = findOnPath(name, SYSTEM_PATH);
    return path && isWithin(realPath(path), '/usr') ? path : undefined;
  };
  const [setpriv, prlimit] = [tool('setpriv'), tool('prlimit')];
  const taskLimit = prlimit ? [prlimit, `--nproc=${TASK_LIMIT}`, '--'] : [];
  const asOwnUser: Confinement = {
    options: ['--unshare-all'],
    prefix: () => (countsTasksByNamespace() ? taskLimit : []),
  };
  return process.getuid?.() === 0 && setpriv
    ? [asSpareUser(setpriv, taskLimit), asOwnUser]
    : [asOwnUser];
}

/** Before Linux 5.14, the limit would count all of the user's other processes too. */
function countsTasksByNamespace(): boolean {
  const [major = 0, minor = 0] = release().split('.').map(Number);
  return major > 5 || (major === 5 && minor >= 14);
}

/**
 * Root is exempt from the limit on tasks, and owns the devices. So each run gets a user id of its
 * own, and keeps one capability: to open what is mounted, whatever its mode, as root could. The
 * mounts alone decide what it can read and write.
 */
function asSpareUser(setpriv: string, taskLimit: readonly string[]): Confinement {
  const needed = ['SETUID', 'SETGID', 'SETPCAP', 'DAC_OVERRIDE'];
  let runs = process.pid * 101;
  return {
    options: [...NAMESPACES, ...needed.flatMap((name) => ['--cap-add', `CAP_${name}`])],
    prefix() {
      const id = 50_000 + (runs++ % 10_000);
      return [
        ...[setpriv, `--reuid=${id}`, `--regid=${id}`, '--clear-groups'],
        ...['--inh-caps', '--ambient-caps'].map((set) => `${set}=-all,+dac_override`),
        // Without this, access(2) would answer as if the capability were not there.
        '--securebits=+no_setuid_fixup',
        ...taskLimit,
      ];
    },
  };
}
