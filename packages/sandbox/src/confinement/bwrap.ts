import { spawnSync } from 'node:child_process';
import { release } from 'node:os';
import { findOnPath, isWithin, realPath, type Variables } from '@proj/files';
import { mountArguments } from './mounts.js';
import { bytesInOverlay, hasMountsUnder } from './overlay.js';
import type { Confinement, Sandbox, View } from './sandbox.js';
import { spareUser, type Identity } from './spare-user.js';

const COMMON = ['--die-with-parent', '--new-session', '--cap-drop', 'ALL'];
/** Threads count, and a JVM starts a few for each core. */
export const TASK_LIMIT = 1024;
const SYSTEM_PATH = '/usr/bin:/bin';
const NO_OP = ['/bin/sh', '-c', ':'];
const BARE: View = {
  root: '/usr',
  cwd: '/',
  isCopy: false,
  keepsWrites: false,
  visible: [],
  granted: [],
  hidden: [],
};

/** The sandbox, after trying it once; or why it cannot be had. */
export function tryBubblewrap(env: Variables): Sandbox | string {
  const bwrap = process.platform === 'linux' ? findOnPath('bwrap', env.PATH) : undefined;
  if (bwrap === undefined) return 'bubblewrap is not installed';
  let complaint: string | undefined;
  for (const identity of identities()) {
    const confine = (view: View, overlay: boolean): Confinement => {
      const options = [...COMMON, ...identity.options, ...mountArguments(view, overlay, env)];
      const start = [bwrap, ...options, '--', ...identity.assume(view)];
      const wrap: Confinement['wrap'] = (command) => [...start, ...command];
      return {
        wrap,
        // A program can print the same words, so they only prompt a trial without it.
        failure: (stderr) => (stderr.indexOf('bwrap: ') === 0 ? attempt({ wrap }) : undefined),
        bytesWritten: overlay ? (pids) => bytesInOverlay(view.root, pids) : undefined,
      };
    };
    complaint = attempt(confine(BARE, false));
    if (complaint === undefined) return sandboxOf(confine);
  }
  return `bubblewrap does not work here (${complaint})`;
}

function sandboxOf(confine: (view: View, overlay: boolean) => Confinement): Sandbox {
  // An overlay needs bubblewrap 0.11, a kernel that allows it and a file system that it suits.
  const takesOverlay = new Map<string, boolean>();
  return {
    kind: 'bwrap',
    notes: [],
    prepare(makeView) {
      const view = makeView();
      if (view.keepsWrites) return confine(view, false);
      const kind = view.isCopy ? 'any copy' : view.root;
      if (!takesOverlay.has(kind)) {
        const trial = { ...BARE, root: view.root };
        takesOverlay.set(kind, !hasMountsUnder(view.root) && !attempt(confine(trial, true)));
      }
      return confine(view, takesOverlay.get(kind) ?? false);
    },
  };
}

/** Why a confinement cannot run even a command that does nothing, if it cannot. */
function attempt({ wrap }: Confinement): string | undefined {
  const [file = '', ...args] = wrap(NO_OP);
  const trial = spawnSync(file, args, { env: {}, encoding: 'utf8', timeout: 30_000 });
  if (trial.status === 0) return undefined;
  return trial.error?.message ?? (trial.stderr.split('\n')[0] || `status ${trial.status}`);
}

function identities(): Identity[] {
  const tool = (name: string): string | undefined => {
    const path = findOnPath(name, SYSTEM_PATH);
    return path && isWithin(realPath(path), '/usr') ? path : undefined;
  };
  const [setpriv, prlimit] = [tool('setpriv'), tool('prlimit')];
  const taskLimit = prlimit ? [prlimit, `--nproc=${TASK_LIMIT}`, '--'] : [];
  const ownUser: Identity = {
    options: ['--unshare-all'],
    assume: () => (countsTasksByNamespace() ? taskLimit : []),
  };
  const isRoot = process.getuid?.() === 0;
  return isRoot && setpriv ? [spareUser(setpriv, taskLimit), ownUser] : [ownUser];
}

/** Before Linux 5.14, the limit would count all of the user's other processes too. */
function countsTasksByNamespace(): boolean {
  const [major = 0, minor = 0] = release().split('.').map(Number);
  return major > 5 || (major === 5 && minor >= 14);
}
