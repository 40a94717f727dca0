import { existsSync, readdirSync, readlinkSync, type Dirent } from 'node:fs';
import { dirname, join } from 'node:path';
import { ancestors, isWithin, statOf } from '../paths.js';

/** Options for bwrap that put something at a path. */
export interface Mount {
  readonly path: string;
  readonly options: readonly string[];
}

const MASK_BYTES = String(2 ** 20);

/**
 * Mounts that cover the hidden paths, and leave all else beside them in view. Each mount slows
 * every run, so a folder that is mostly hidden is emptied, and its other entries put back.
 */
export function masksFor(paths: readonly string[], root: string): Mount[] {
  const hidden = new Set(paths.filter((path) => path !== root && existsSync(path)));
  const listings = new Map<string, Dirent[]>();
  const list = (folder: string): Dirent[] => {
    if (!listings.has(folder)) listings.set(folder, readdirSync(folder, { withFileTypes: true }));
    return listings.get(folder) ?? [];
  };
  const others = (folder: string): Dirent[] =>
    list(folder).filter(({ name }) => !hidden.has(join(folder, name)));

  // A folder that holds nothing else is hidden whole. Deepest first, so that this can spread up.
  const parents = new Set(
    [...new Set([...hidden].map(dirname))].flatMap((p) => [p, ...ancestors(p)]),
  );
  for (const folder of [...parents].sort((a, b) => b.length - a.length)) {
    if (isWithin(root, folder)) continue;
    if (others(folder).length > 0) continue;
    hidden.add(folder);
  }

  const isCovered = (path: string): boolean => {
    const nearest = ancestors(path).find((folder) => folder === root || hidden.has(folder));
    return nearest !== undefined && nearest !== root;
  };
  const folders = [...new Set([...hidden].map(dirname))];
  return folders.flatMap((folder) => {
    if (isCovered(join(folder, 'entry'))) return [];
    const kept = others(folder);
    const secrets = list(folder)
      .map(({ name }) => join(folder, name))
      .filter((path) => hidden.has(path));
    if (secrets.length <= kept.length + 1) return secrets.map(mask);
    return [empty(folder), ...kept.flatMap((entry) => putBack(folder, entry, root))];
  });
}

function mask(path: string): Mount {
  if (statOf(path)?.isDirectory()) return empty(path);
  return { path, options: ['--ro-bind', '/dev/null', path] };
}

function empty(path: string): Mount {
  return { path, options: ['--size', MASK_BYTES, '--tmpfs', path] };
}

function putBack(folder: string, entry: Dirent, root: string): Mount[] {
  const path = join(folder, entry.name);
  if (path === root) return [];
  if (entry.isSymbolicLink()) return [{ path, options: ['--symlink', readlinkSync(path), path] }];
  return [{ path, options: ['--ro-bind-try', path, path] }];
}
