import {
  chmodSync,
  constants,
  copyFileSync,
  lstatSync,
  lutimesSync,
  mkdirSync,
  readlinkSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { sizeOfFolder } from '@proj/files';
import type { CopyPlan, ListedFile } from './copy-plan.js';

/** A copy of a program's folder for one run at a time. It is used again only if it is untouched. */
export interface PrivateCopy {
  readonly folder: string;
  isUntouched(): boolean;
  /** How many bytes it has gained. */
  readonly growth: () => number;
}

const DAY_MS = 24 * 60 * 60 * 1000;

/** Makes the copy at `folder`, which does not exist yet. */
export function makePrivateCopy(
  root: string,
  plan: CopyPlan,
  folder: string,
  adopt: (folder: string) => void,
): PrivateCopy {
  const entries = [{ path: '.', stats: statSync(root) }, ...plan.entries];
  const copied = entries.filter((entry) => copyEntry(entry, root, folder));
  for (const path of plan.uncopied) {
    if (path === root) continue;
    const mountPoint = join(folder, basename(path));
    if (statSync(path).isDirectory()) mkdirSync(mountPoint);
    else writeFileSync(mountPoint, '');
  }
  adopt(folder);
  // Reading a file does not move a time of access that lies ahead, so it leaves no trace.
  const tomorrow = new Date(Date.now() + DAY_MS);
  for (const { path, stats } of copied.toReversed()) {
    if (!stats.isSymbolicLink()) chmodSync(join(folder, path), stats.mode & 0o777);
    lutimesSync(join(folder, path), tomorrow, stats.mtime);
  }

  const paths = copied.map(({ path }) => join(folder, path));
  const stamps = paths.map(changeStamp);
  const bytes = copied.reduce((sum, { stats }) => sum + (stats.isDirectory() ? 0 : stats.size), 0);
  const isUntouched = (): boolean => paths.every((path, at) => changeStamp(path) === stamps[at]);
  return { folder, isUntouched, growth: () => (isUntouched() ? 0 : sizeOfFolder(folder) - bytes) };
}

/** False for a file that has gone or cannot be read, which the program could not read either. */
function copyEntry({ path, stats }: ListedFile, root: string, folder: string): boolean {
  const from = join(root, path);
  const to = join(folder, path);
  try {
    if (stats.isDirectory()) mkdirSync(to);
    else if (stats.isSymbolicLink()) symlinkSync(readlinkSync(from), to);
    else copyFileSync(from, to, constants.COPYFILE_FICLONE);
    return true;
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    if (!stats.isDirectory() && ['ENOENT', 'EACCES'].includes(code)) return false;
    throw error;
  }
}

/** Differs after any change to a file, or to the list of a folder. No program can set it back. */
function changeStamp(path: string): string {
  try {
    const { ctimeMs, mtimeMs, size, mode } = lstatSync(path);
    return `${ctimeMs} ${mtimeMs} ${size} ${mode}`;
  } catch {
    return 'gone';
  }
}
