import { lchownSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { View } from './sandbox.js';

const FIRST_ID = 50_000;
const IDS = 10_000;
const SETUP_CAPABILITIES = ['SETUID', 'SETGID', 'SETPCAP', 'DAC_OVERRIDE'];
const NAMESPACES = ['ipc', 'pid', 'net', 'uts', 'cgroup-try'];

/** One way to give up privileges: options for bwrap, and the tools that then run inside it. */
export interface Identity {
  readonly options: readonly string[];
  assume(view: View): readonly string[];
}

/**
 * For a grader that is root, which owns the devices and is exempt from the limit on tasks. Each
 * program gets a user id of its own, and keeps one capability: to open what is mounted whatever its
 * mode, as root could. The mounts alone decide what it can read and write.
 */
export function spareUser(setpriv: string, taskLimit: readonly string[]): Identity {
  return {
    options: [
      ...NAMESPACES.map((name) => `--unshare-${name}`),
      ...SETUP_CAPABILITIES.flatMap((name) => ['--cap-add', `CAP_${name}`]),
    ],
    assume({ root, isCopy }) {
      const id = nextSpareId();
      // Only its owner may `chmod +x` a file, and git refuses a repository of anyone else's.
      if (isCopy) giveAway(root, id);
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

let programs = process.pid * 101;

export function nextSpareId(): number {
  return FIRST_ID + (programs++ % IDS);
}

export function giveAway(folder: string, id: number): void {
  lchownSync(folder, id, id);
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.name.includes('\uFFFD')) continue;
    if (entry.isDirectory()) giveAway(path, id);
    else lchownSync(path, id, id);
  }
}
