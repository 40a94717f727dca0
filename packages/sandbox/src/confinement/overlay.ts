// An overlay lets a program write in its folder, in memory, and forgets it all when the run ends.
import { readFileSync, statfsSync } from 'node:fs';
import { isWithin, statOf } from '@proj/files';

const OVERLAY_MAGIC = 0x794c7630;

/** An overlay would show an empty folder in place of each of these. */
export function hasMountsUnder(folder: string): boolean {
  const points = readFileSync('/proc/self/mountinfo', 'utf8')
    .split('\n')
    .map((line) => line.split(' ')[4]?.replaceAll('\\040', ' ') ?? '');
  return points.some((point) => point !== folder && isWithin(point, folder));
}

/** How much these processes have written to their overlay on `folder`. */
export function bytesInOverlay(folder: string, pids: readonly number[]): number {
  const theirs = `/proc/${pids.at(-1)}/root${folder}`;
  const device = statOf(theirs)?.dev;
  // Until bwrap has set the sandbox up, that path is the real folder.
  if (device === undefined || device === statOf(folder)?.dev) return 0;
  try {
    const { type, blocks, bfree, bsize } = statfsSync(theirs);
    return type === OVERLAY_MAGIC ? (blocks - bfree) * bsize : 0;
  } catch {
    return 0;
  }
}
