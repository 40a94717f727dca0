// A run writes in a private copy of the program's folder. This decides what the copy holds.
import { lstatSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { readableEntries } from '@proj/files';
import { MIB } from '../model/limits.js';

export interface ListedFile {
  /** From the program's folder. */
  readonly path: string;
  readonly stats: Stats;
}

export interface CopyPlan {
  /** What to copy. A folder comes before what it holds. */
  readonly entries: readonly ListedFile[];
  /** The absolute paths of the parts that are too large, and are mounted in the copy instead. */
  readonly uncopied: readonly string[];
}

interface Size {
  readonly entries: number;
  readonly bytes: number;
}

/** A copy is checked after each run, so a large one is worth it only if there is no overlay. */
const SMALL: Size = { entries: 300, bytes: 32 * MIB };
const LARGE: Size = { entries: 5000, bytes: 256 * MIB };
/** Each mount slows every run. */
const MOST_UNCOPIED = 32;

export function planCopy(
  root: string,
  hidden: ReadonlySet<string>,
  canOverlay: (folder: string) => boolean,
): CopyPlan {
  const small = planWithin(SMALL, root, hidden);
  const isCoverable = (path: string): boolean => lstatSync(path).isDirectory() && canOverlay(path);
  return small.uncopied.every(isCoverable) ? small : planWithin(LARGE, root, hidden);
}

/** Copies the smallest entries at the top of the folder, each whole, for as long as they fit. */
function planWithin(budget: Size, root: string, hidden: ReadonlySet<string>): CopyPlan {
  const names = readableEntries(root)
    .map(({ name }) => name)
    .filter((name) => !hidden.has(join(root, name)));
  const whole = { entries: [], uncopied: [root] };
  if (names.length > budget.entries + MOST_UNCOPIED) return whole;

  const parts = names.map((name) => ({ name, ...listPart(root, name, hidden, budget) }));
  const entries: ListedFile[] = [];
  const uncopied: string[] = [];
  let bytes = 0;
  for (const part of parts.sort((a, b) => a.entries.length - b.entries.length)) {
    const count = entries.length + part.entries.length;
    const fits = part.isCopyable && count <= budget.entries && bytes + part.bytes <= budget.bytes;
    // A link is never mounted, as a mount would show whatever it leads to.
    if (fits || part.entries[0]?.stats.isSymbolicLink()) {
      entries.push(...part.entries);
      bytes += part.bytes;
    } else uncopied.push(join(root, part.name));
  }
  return uncopied.length > MOST_UNCOPIED ? whole : { entries, uncopied };
}

/** One entry and all that it holds. The listing stops once it is past the budget. */
function listPart(
  root: string,
  name: string,
  hidden: ReadonlySet<string>,
  budget: Size,
): { entries: ListedFile[]; bytes: number; isCopyable: boolean } {
  const entries: ListedFile[] = [];
  const waiting = [name];
  let bytes = 0;
  for (const path of waiting) {
    if (entries.length > budget.entries) break;
    const full = join(root, path);
    const stats = hidden.has(full) ? undefined : lstatSync(full, { throwIfNoEntry: false });
    if (!stats || !(stats.isFile() || stats.isDirectory() || stats.isSymbolicLink())) continue;
    entries.push({ path, stats });
    if (stats.isFile()) bytes += stats.size;
    if (!stats.isDirectory()) continue;
    for (const inner of readableEntries(full)) waiting.push(join(path, inner.name));
  }
  // Node cannot open a file whose name is not UTF-8.
  return { entries, bytes, isCopyable: !waiting.slice(1).some((path) => path.includes('\uFFFD')) };
}
