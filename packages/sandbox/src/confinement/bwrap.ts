// Finds out what the bubblewrap on this machine can do, by trying it.
import { spawnSync } from 'node:child_process';
import { findOnPath, type Variables } from '@proj/files';
import { SYSTEM_FOLDERS } from '../host/installations.js';
import { identities, type Identity } from './identity.js';
import { nextSpareId } from './spare-ids.js';

export interface Bubblewrap {
  /** The program and the options that every call has. */
  readonly start: readonly string[];
  readonly identity: Identity;
  /** Version 0.6 cannot bound the size of a folder in memory. Polls then keep the limit. */
  readonly canBoundFolders: boolean;
}

const COMMON = ['--die-with-parent', '--new-session', '--cap-drop', 'ALL'];
const BARE = [
  ...SYSTEM_FOLDERS.flatMap((folder) => ['--ro-bind-try', folder, folder]),
  ...['--proc', '/proc', '--dev', '/dev', '--remount-ro', '/proc'],
];
export const NO_OP: readonly string[] = ['/bin/sh', '-c', ':'];

/** Bubblewrap, if a trial run works; or else why it cannot be had. */
export function findBubblewrap(env: Variables): Bubblewrap | string {
  const bwrap = process.platform === 'linux' ? findOnPath('bwrap', env.PATH) : undefined;
  if (bwrap === undefined) return 'bubblewrap is not installed';
  let complaint: string | undefined;
  for (const identity of identities()) {
    for (const canBoundFolders of [true, false]) {
      const found = { start: [bwrap, ...COMMON, ...identity.options], identity, canBoundFolders };
      const size = canBoundFolders ? ['--size', '4096'] : [];
      complaint = complaintAbout(found, [...size, '--tmpfs', '/tmp']);
      if (complaint === undefined) return found;
    }
  }
  return `bubblewrap does not work here (${complaint})`;
}

/** Why bubblewrap cannot make these mounts, if it cannot. */
export function complaintAbout(
  { start, identity }: Bubblewrap,
  mounts: readonly string[],
): string | undefined {
  const asUser = identity.assume(nextSpareId(), []);
  return attempt([...start, ...BARE, ...mounts, '--', ...asUser, ...NO_OP]);
}

/** Why a command fails, if it does. */
export function attempt([file = '', ...args]: readonly string[]): string | undefined {
  const trial = spawnSync(file, args, { env: {}, encoding: 'utf8', timeout: 60_000 });
  if (trial.status === 0) return undefined;
  return trial.error?.message ?? (trial.stderr.split('\n')[0] || `status ${trial.status}`);
}
