import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { SetupError } from '@proj/adapter-api';
import { realPath, sortNaturally, statOf } from '@proj/files';
import { causeOf } from '@proj/text';

export interface Listing {
  readonly folder: string;
  /** The names of the files directly in it. */
  readonly files: readonly string[];
}

/** What tools and operating systems leave in a folder, and nobody means to hand in or grade. */
export function isClutter(name: string): boolean {
  return (
    name.startsWith('.') || ['__MACOSX', '__pycache__', 'node_modules', 'Thumbs.db'].includes(name)
  );
}

/** A folder and each one under it, parents first. Links are followed, to each folder once. */
export function* walk(folder: string, seen: Set<string> = new Set()): Generator<Listing> {
  const real = realPath(folder);
  if (seen.has(real)) return;
  seen.add(real);
  let entries;
  try {
    entries = readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    throw new SetupError(`${folder}: ${causeOf(error)}`);
  }
  const files: string[] = [];
  const folders: string[] = [];
  for (const entry of sortNaturally(entries, ({ name }) => name)) {
    if (isClutter(entry.name)) continue;
    const target = entry.isSymbolicLink() ? statOf(join(folder, entry.name)) : entry;
    if (target?.isDirectory()) folders.push(entry.name);
    // A broken link is kept, so that it is reported as a test that cannot be read.
    else if (target?.isFile() !== false) files.push(entry.name);
  }
  yield { folder, files };
  for (const name of folders) yield* walk(join(folder, name), seen);
}
