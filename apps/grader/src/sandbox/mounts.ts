import { existsSync, lstatSync, readdirSync, readlinkSync } from 'node:fs';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import type { Io } from '@proj/program';
import { ancestors, isWithin, realPath } from '../paths.js';
import { MIB } from '../process/limits.js';
import { masksFor, type Mount } from './masks.js';
import type { View } from './sandbox.js';

const SYSTEM = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/nix/store'];
/** What runtimes read in /etc. The rest, with its passwords and keys, stays out. */
const SETTINGS = /^(alternatives|ld\.so\.cache|localtime|passwd|group|java.*|mono|R|racket)$/;
const TEMPORARY_BYTES = 256 * MIB;

/** The options that make bwrap build the file system of a view. */
export function mountArguments(view: View, env: Io['env']): string[] {
  const settings = readdirSync('/etc').filter((name) => SETTINGS.test(name));
  const wanted = [...SYSTEM, ...settings.map((name) => `/etc/${name}`), ...view.visible];
  const existing = wanted.filter((path) => existsSync(path));
  const hidden = new Set(view.hidden);
  const isSecret = (path: string): boolean => [path, ...ancestors(path)].some((p) => hidden.has(p));
  const shown = outermost(existing.map(realPath)).filter((path) => !isWithin(path, view.root));
  const isShown = (path: string): boolean => [view.root, ...shown].some((p) => isWithin(path, p));
  // Named paths that lie in a hidden folder are shown again: the grader's own copies do.
  const rescued = existing.map(realPath).filter((path) => !hidden.has(path) && isSecret(path));

  const temporary = ['/tmp', ...(env.HOME && isAbsolute(env.HOME) ? [realPath(env.HOME)] : [])];
  const links = new Map(existing.flatMap((path) => linksOn(path)));
  const mounts: Mount[] = [
    ...[...new Set(temporary)]
      .filter((path) => path !== '/' && !isShown(path))
      .map((path) => ({ path, options: temporaryFolder(path) })),
    ...[...links]
      .filter(([path]) => !isShown(path))
      .map(([path, target]) => ({ path, options: ['--symlink', target, path] })),
    ...[...new Set([...shown.filter((path) => !hidden.has(path)), ...rescued])].map((path) => ({
      path,
      options: ['--ro-bind', path, path],
    })),
    { path: view.root, options: [view.keepsWrites ? '--bind' : '--ro-bind', view.root, view.root] },
    ...masksFor(view.hidden.filter(isShown), view.root),
  ];
  // A mount covers those made before it, so parents go first.
  const ordered = mounts.toSorted((a, b) => ancestors(a.path).length - ancestors(b.path).length);
  return [
    ...ordered.flatMap(({ options }) => options),
    ...['--proc', '/proc', '--dev', '/dev', ...temporaryFolder('/dev/shm')],
    // Otherwise these are writable memory, half the machine's each.
    ...['/proc', '/dev', '/'].flatMap((path) => ['--remount-ro', path]),
    ...['--chdir', view.cwd],
  ];
}

function temporaryFolder(path: string): string[] {
  return ['--size', String(TEMPORARY_BYTES), '--tmpfs', path];
}

function outermost(paths: readonly string[]): string[] {
  const all = new Set(paths);
  return [...all].filter((path) => !ancestors(path).some((folder) => all.has(folder)));
}

/** Each link that is followed on the way to a path that exists, with what it says. */
function linksOn(path: string): [string, string][] {
  return [...ancestors(path).reverse(), path].flatMap((step): [string, string][] => {
    if (!lstatSync(step, { throwIfNoEntry: false })?.isSymbolicLink()) return [];
    const folder = realPath(dirname(step));
    const target = readlinkSync(step);
    const link = join(folder, step.slice(dirname(step).length));
    return [[link, target], ...linksOn(resolve(folder, target))];
  });
}
