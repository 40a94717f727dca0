import { existsSync, lstatSync, readdirSync, readlinkSync } from 'node:fs';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { ancestors, isWithin, realPath, type Variables } from '@proj/files';
import { emptyFolder, masksFor, type Mount } from './masks.js';
import type { View } from './sandbox.js';

const SYSTEM = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/nix/store'];
/** What runtimes read in /etc. The rest, with its passwords and keys, stays out. */
const SETTINGS = /^(alternatives|ld\.so\.cache|localtime|passwd|group|java.*|mono|R|racket)$/;

/** The options that make bwrap build the file system of a view. */
export function mountArguments(view: View, overlay: boolean, env: Variables): string[] {
  const settings = readdirSync('/etc').filter((name) => SETTINGS.test(name));
  const hidden = new Set(view.hidden);
  const isSecret = (path: string): boolean => [path, ...ancestors(path)].some((p) => hidden.has(p));
  const wanted = new Set([...SYSTEM, ...settings.map((name) => `/etc/${name}`), ...view.visible]);
  const allowed = [...wanted].filter((path) => existsSync(path) && !isSecret(realPath(path)));
  const granted = view.granted.filter((path) => existsSync(path) && !hidden.has(realPath(path)));
  const shown = [
    ...outermost([...allowed, ...granted].map(realPath)).filter((p) => !isWithin(p, view.root)),
    ...granted.map(realPath).filter(isSecret),
  ];
  const isShown = (path: string): boolean => [view.root, ...shown].some((p) => isWithin(path, p));

  const temporary = ['/tmp', ...(env.HOME && isAbsolute(env.HOME) ? [realPath(env.HOME)] : [])];
  const links = new Map([...allowed, ...granted].flatMap(linksOn));
  const mounts: Mount[] = [
    ...[...new Set(temporary)].filter((path) => path !== '/' && !isShown(path)).map(emptyFolder),
    ...[...links]
      .filter(([path]) => !isShown(path))
      .map(([path, target]) => ({ path, options: ['--symlink', target, path] })),
    ...[...new Set(shown)].map((path) => ({
      path,
      options: ['--ro-bind', path, path],
    })),
    { path: view.root, options: rootOptions(view, overlay) },
    ...masksFor(view.hidden, view.root, isShown),
  ];
  // A mount covers those made before it, so parents go first.
  const ordered = mounts.toSorted((a, b) => ancestors(a.path).length - ancestors(b.path).length);
  return [
    ...ordered.flatMap(({ options }) => options),
    ...['--proc', '/proc', '--dev', '/dev', ...emptyFolder('/dev/shm').options],
    // Otherwise these are writable memory, half the machine's each.
    ...['/proc', '/dev', '/'].flatMap((path) => ['--remount-ro', path]),
    ...['--chdir', view.cwd],
  ];
}

function rootOptions({ root, keepsWrites }: View, overlay: boolean): string[] {
  if (overlay) return ['--overlay-src', root, '--tmp-overlay', root];
  return [keepsWrites ? '--bind' : '--ro-bind', root, root];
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
