// Each mount adds a fifth of a millisecond to every run, and a link adds nothing. So the small
// entries of /etc are copied into one folder, which is mounted once and linked to.
import { mkdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { copyFolder, readableEntries, realPath } from '@proj/files';

/** A folder whose entries stand in for those of the same names in /etc. */
export interface StandIns {
  readonly folder: string;
  /** Their paths in /etc. */
  readonly paths: readonly string[];
}

const MOST_ENTRIES = 4;

/** Copies those of `paths` that are files or small, flat folders in /etc. */
export function copyEtcEntries(scratch: string, paths: readonly string[]): StandIns {
  const folder = join(scratch, 'etc');
  mkdirSync(folder, { recursive: true });
  const small = paths.filter((path) => dirname(path) === '/etc' && isFileOrSmallFolder(path));
  return { folder, paths: small.filter((path) => tryToCopy(path, join(folder, basename(path)))) };
}

function isFileOrSmallFolder(path: string): boolean {
  const entries = readableEntries(path);
  const isFlat = entries.every((entry) => entry.isFile());
  return realPath(path) === path && isFlat && entries.length <= MOST_ENTRIES;
}

/** What cannot be copied is mounted, as any other path is. */
function tryToCopy(from: string, to: string): boolean {
  try {
    copyFolder(from, to);
    return true;
  } catch {
    return false;
  }
}
