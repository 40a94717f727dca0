// An overlay lets a program write in a folder, in memory, and forgets it all when the run ends.
import { readFileSync } from 'node:fs';
import { isWithin } from '@proj/files';

export function overlayOptions(folder: string): string[] {
  return ['--overlay-src', folder, '--tmp-overlay', folder];
}

/** An overlay would show an empty folder in place of each of these. */
export function hasMountsUnder(folder: string): boolean {
  const points = readFileSync('/proc/self/mountinfo', 'utf8')
    .split('\n')
    .map((line) => line.split(' ')[4]?.replaceAll('\\040', ' ') ?? '');
  return points.some((point) => point !== folder && isWithin(point, folder));
}
