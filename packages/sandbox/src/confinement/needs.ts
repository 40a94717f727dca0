// Works out what an ordinary command needs to see, beyond the system's own folders.
import { homedir, tmpdir } from 'node:os';
import { basename, delimiter, dirname, extname, isAbsolute, join, resolve } from 'node:path';
import { ancestors, findOnPath, isWithin, readableEntries, realPath, statOf } from '@proj/files';
import { programsStartedBy } from './scripts.js';

/** Often links into an installation that is not itself on PATH. */
const RUNTIMES = ['node', 'python3', 'python', 'java', 'ruby', 'racket', 'perl'];
const MOST_LINKED = 100;
const JAVASCRIPT = /\.[cm]?[jt]s$/;

/** Folders that hold far more than one program, and are never shown on its account. */
function isTooWide(folder: string): boolean {
  const home = realPath(homedir());
  const shared = ['/etc', '/var', '/var/tmp', '/run', '/tmp', tmpdir(), join(home, '.local')];
  return isWithin(home, folder) || folder === '/home' || shared.includes(folder);
}

/** The installations on PATH: nvm's, pyenv's, a virtual environment, a JDK. */
export function runtimePaths(searchPath: string): string[] {
  const programs = RUNTIMES.flatMap((name) => findOnPath(name, searchPath) ?? []);
  const folders = searchPath.split(delimiter).filter((folder) => isAbsolute(folder));
  const linked = folders.flatMap(linksIn);
  // `pip install --user` puts packages there.
  const userLibraries = join(homedir(), '.local/lib');
  return [
    userLibraries,
    ...folders.flatMap(installation),
    ...[...programs, ...linked].flatMap(withCompanions),
  ];
}

/** What `npm link` and the like leave in a folder on PATH. A system's own has too many to follow. */
function linksIn(folder: string): string[] {
  const entries = statOf(folder)?.isDirectory() ? readableEntries(folder) : [];
  if (entries.length > MOST_LINKED) return [];
  return entries.filter((entry) => entry.isSymbolicLink()).map(({ name }) => join(folder, name));
}

/** A folder of programs, with the libraries that they load. */
function installation(folder: string): string[] {
  const prefix = dirname(folder);
  if (isTooWide(folder)) return [];
  const hasLibraries = basename(folder) === 'bin' && statOf(join(prefix, 'lib'));
  if (!hasLibraries && basename(folder) !== 'shims') return [folder];
  return isTooWide(prefix) ? [folder, join(prefix, 'lib')] : [prefix, folder];
}

/** The words of a command, also those inside `sh -c '…'`, `--flag=…` and class paths. */
function wordsOf(command: readonly string[]): string[] {
  const pieces = (word: string): string[] => [
    word,
    ...[...word.matchAll(/"([^"]*)"|'([^']*)'/g)].map((quoted) => quoted[1] ?? quoted[2] ?? ''),
    ...word.split(/[\s"'`=:;,|&<>()*]+/),
  ];
  return [...new Set(command.flatMap(pieces))].filter(Boolean);
}

/** The files and folders that a command names. Relative ones count only with a `cwd`. */
export function namedPaths(command: readonly string[], cwd: string | undefined): string[] {
  return wordsOf(command)
    .flatMap((word) => (isAbsolute(word) ? [resolve(word)] : cwd ? [resolve(cwd, word)] : []))
    .filter((path) => !/^\/(dev|proc|sys)(\/|$)/.test(path) && !isTooWide(path) && statOf(path));
}

/** The paths that a command names, and the programs that those among them that are scripts start. */
export function programPaths(
  command: readonly string[],
  cwd: string | undefined,
  searchPath: string,
): string[] {
  const bare = wordsOf(command).filter((word) => /^[\w.+-]+$/.test(word));
  const onPath = bare.flatMap((name) => findOnPath(name, searchPath) ?? []);
  const paths = new Set([...onPath, ...namedPaths(command, cwd)]);
  for (const path of paths) {
    for (const started of programsStartedBy(path, cwd ?? dirname(path))) paths.add(started);
  }
  return [...paths];
}

/** A path, and if it is a file, what it is likely to load: its neighbours and its packages. */
export function withCompanions(path: string): string[] {
  const real = realPath(path);
  if (!statOf(real)?.isFile()) return [path];
  const folder = dirname(real);
  const neighbours = isTooWide(folder) ? sameKind(real) : installation(folder);
  // A virtual environment's python is a link, and finds its packages from where the link is.
  const environment = statOf(join(path, '../../pyvenv.cfg')) ? [join(path, '../..')] : [];
  return [path, ...neighbours, ...environment, ...(JAVASCRIPT.test(real) ? packagesOf(real) : [])];
}

function sameKind(file: string): string[] {
  const [folder, extension] = [dirname(file), extname(file)];
  if (!/^\.(py|rb|rkt|pl|[cm]?js)$/.test(extension)) return [];
  const names = readableEntries(folder)
    .map(({ name }) => name)
    .filter((name) => extname(name) === extension);
  return names.length > 64 ? [] : names.map((name) => join(folder, name));
}

/** A module's package, and what Node looks for above it. */
function packagesOf(file: string): string[] {
  const own = ancestors(file).find((folder) => statOf(join(folder, 'package.json')));
  return [...(own && !isTooWide(own) ? [own] : []), ...modulePaths(dirname(file))];
}

/** What Node and version managers look for in a folder and above it, to run a module there. */
export function modulePaths(folder: string): string[] {
  const names = ['package.json', 'node_modules', '.python-version', '.tool-versions'];
  return [folder, ...ancestors(folder)].flatMap((up) => names.map((name) => join(up, name)));
}
