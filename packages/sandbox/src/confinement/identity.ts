import { release } from 'node:os';
import { findOnPath, isWithin, realPath } from '@proj/files';

/** Threads count, and a JVM starts a few for each core. */
export const TASK_LIMIT = 1024;
export const SYSTEM_PATH = '/usr/bin:/bin';
const SETUP_CAPABILITIES = ['SETUID', 'SETGID', 'SETPCAP', 'DAC_OVERRIDE'];
const NAMESPACES = ['ipc', 'pid', 'net', 'uts', 'cgroup-try'];

/** One way to give up privileges: options for bwrap, and the tools that then run inside it. */
export interface Identity {
  /** Whether programs run under a spare user id, and not under the caller's. */
  readonly isSpare: boolean;
  readonly options: readonly string[];
  /** `kept` names more capabilities to keep, which bwrap must have been told to add. */
  assume(id: number, kept: readonly string[]): readonly string[];
}

/** The ways that may work here, the best first. */
export function identities(): Identity[] {
  const setpriv = systemTool('setpriv');
  const prlimit = systemTool('prlimit');
  const taskLimit = prlimit ? [prlimit, `--nproc=${TASK_LIMIT}`, '--'] : [];
  const ownUser: Identity = {
    isSpare: false,
    options: ['--unshare-all'],
    assume: () => (countsTasksByNamespace() ? taskLimit : []),
  };
  const isRoot = process.getuid?.() === 0;
  return isRoot && setpriv ? [spareUser(setpriv, taskLimit), ownUser] : [ownUser];
}

/**
 * For a caller that is root, which owns the devices and is exempt from the limit on tasks. A
 * program keeps one capability: to open what is mounted whatever its mode, as root could. The
 * mounts alone decide what it can read and write.
 */
function spareUser(setpriv: string, taskLimit: readonly string[]): Identity {
  return {
    isSpare: true,
    options: [
      ...NAMESPACES.map((name) => `--unshare-${name}`),
      ...SETUP_CAPABILITIES.flatMap((name) => ['--cap-add', `CAP_${name}`]),
    ],
    assume(id, kept) {
      const set = ['-all', '+dac_override', ...kept.map((name) => `+${name}`)].join();
      return [
        ...[setpriv, `--reuid=${id}`, `--regid=${id}`, '--clear-groups'],
        ...[`--inh-caps=${set}`, `--ambient-caps=${set}`],
        // Without this, access(2) would answer as if the capability were not there.
        '--securebits=+no_setuid_fixup',
        ...taskLimit,
      ];
    },
  };
}

/** A tool that is in view in every sandbox. */
function systemTool(name: string): string | undefined {
  const path = findOnPath(name, SYSTEM_PATH);
  return path && isWithin(realPath(path), '/usr') ? path : undefined;
}

/** Before Linux 5.14, the limit would count all of the user's other processes too. */
function countsTasksByNamespace(): boolean {
  const [major = 0, minor = 0] = release().split('.').map(Number);
  return major > 5 || (major === 5 && minor >= 14);
}
