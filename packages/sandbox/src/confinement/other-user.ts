// For a container in which the grader is root and bubblewrap does not work, as on Gradescope.
import { chmodSync, lstatSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { SetupError } from '@proj/adapter-api';
import { ancestors, findOnPath, SCRATCH_PREFIX } from '@proj/files';
import { TASK_LIMIT } from './bwrap.js';
import type { Sandbox, View } from './sandbox.js';
import { giveAway, nextSpareId } from './spare-user.js';

const NOTE =
  'Programs ran as another user, without bubblewrap: they could use the network, and any file that is open to all users.';

/** A program may open its own streams again, as `/dev/stdin`, only if they are its own. */
const GIVE_STREAMS = 'chown "$0" /proc/self/fd/0 /proc/self/fd/1 /proc/self/fd/2 && exec "$@"';

/** @throws SetupError unless the grader can change a process's user */
export function otherUserSandbox(): Sandbox {
  const [setpriv, prlimit] = ['setpriv', 'prlimit'].map((name) =>
    findOnPath(name, '/usr/bin:/bin'),
  );
  if (process.getuid?.() !== 0 || !setpriv || !prlimit) {
    throw new SetupError('--sandbox user needs root, and setpriv and prlimit from util-linux');
  }
  // From here on, whatever the grader writes is closed to programs unless it is opened to them.
  process.umask(0o077);
  return {
    kind: 'none',
    notes: [NOTE],
    prepare(makeView) {
      const view = makeView();
      const id = view.isCopy ? ownerOfCopy(view) : nextSpareId();
      for (const path of view.granted.filter((each) => wayTo(each).length > 0)) share(path);
      const start = [
        ...['/bin/sh', '-c', GIVE_STREAMS, String(id)],
        ...[setpriv, `--reuid=${id}`, `--regid=${id}`, '--clear-groups', '--no-new-privs'],
        ...[prlimit, `--nproc=${TASK_LIMIT}`, '--', '/usr/bin/env', 'HOME=/tmp'],
      ];
      return { wrap: (command) => [...start, ...command] };
    },
  };
}

/** A copy keeps its first owner: root must not walk a folder that a program can change under it. */
function ownerOfCopy({ root }: View): number {
  if (lstatSync(root).uid === 0) giveAway(root, nextSpareId());
  for (const folder of wayTo(root)) chmodSync(folder, 0o711);
  return lstatSync(root).uid;
}

/** The folders from the grader's scratch folder down to a path. None, if it lies elsewhere. */
function wayTo(path: string): string[] {
  const folders = ancestors(path);
  return folders.slice(
    0,
    folders.findIndex((each) => basename(each).startsWith(SCRATCH_PREFIX)) + 1,
  );
}

/** Lets everyone read the staff's support files, and nobody else change them. */
function share(path: string): void {
  const stats = lstatSync(path);
  if (stats.isSymbolicLink()) return;
  chmodSync(path, stats.mode & 0o100 ? 0o755 : 0o644);
  if (stats.isDirectory()) for (const name of readdirSync(path)) share(join(path, name));
}
