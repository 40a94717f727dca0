import { basename, dirname, join } from 'node:path';
import { ancestors, findOnPath, realPath, statOf } from '@proj/files';
import { rowsOf, runtimesOf } from '../languages/table.js';
import type { Recipe } from '../model/recipe.js';
import {
  companionsOf,
  programsIn,
  programsNamedIn,
  searchedPaths,
  type Openness,
} from './companions.js';
import { environmentFor } from './environment.js';
import type { Host } from './host.js';
import {
  foldersOn,
  installation,
  isInstalled,
  linksIn,
  systemPaths,
  toolsOn,
} from './installations.js';
import { isTooWide, namedPaths, wordsOf } from './named-paths.js';
import { behindShim } from './shims.js';

/** All that a program can read of the machine, beside its own folder and its support files. */
export interface ReadablePaths {
  /** The system's folders and each installation on PATH. They are too large to read whole. */
  readonly installations: readonly string[];
  /** The executables that the recipe names, and the table's tools; and for a shim, its target. */
  readonly tools: readonly string[];
  /** The other files and folders: those that the recipe names or shows, and what they load. */
  readonly files: readonly string[];
}

export interface ReadableOptions extends Host {
  /** The program's folder, if it runs in place. Only then are relative paths followed. */
  readonly inPlace?: string | undefined;
  /** Real paths that the sandbox will hide, even where they lie in a folder that is listed. */
  readonly hidden?: Iterable<string> | undefined;
}

/** The paths that the sandbox shows to a recipe's build and command. All of them exist. */
export function readablePaths(recipe: Recipe, options: ReadableOptions): ReadablePaths {
  const { installations, tools, files } = visiblePaths(recipe, options);
  const env = environmentFor({ command: [] }, options);
  const cwd = options.inPlace === undefined ? '/' : join(options.inPlace, recipe.folder ?? '.');
  // To ask a shim takes long, so an alias such as `python2` is asked only if the recipe names it.
  const mainTools = rowsOf(options.languages).flatMap((row) => row.tools ?? []);
  const names = [...mainTools, ...wordsOf([...recipe.command, recipe.build?.command ?? ''])];
  const used = tools.filter((tool) => names.includes(basename(tool)));
  const real = used.map((tool) => behindShim(tool, cwd, env, options.languages));
  return {
    installations,
    tools: existing([...tools, ...real]),
    files: existing([...files, ...(recipe.visible ?? [])]),
  };
}

/** The same, without the recipe's `visible` paths, and without asking any shim. */
export function visiblePaths(recipe: Recipe, options: ReadableOptions): ReadablePaths {
  const { languages, inPlace } = options;
  const searchPath = environmentFor(recipe, options).PATH ?? '';
  const cwd = inPlace === undefined ? undefined : join(inPlace, recipe.folder ?? '.');
  const words = [...recipe.command, recipe.build?.command ?? ''];
  const bareWords = wordsOf(words).filter((word) => /^[\w.+-]+$/.test(word));
  const called = bareWords.flatMap((name) => findOnPath(name, searchPath) ?? []);

  const tools = existing([...called, ...toolsOn(searchPath, languages)]);
  const holders = new Set([...(options.hidden ?? [])].flatMap(ancestors));
  const holdsNoSecret = (folder: string): boolean => !holders.has(realPath(folder));

  const folders = foldersOn(searchPath).filter((folder) => !isTooWide(folder));
  const open = { isFolderOpen: holdsNoSecret, isPackageOpen: holdsNoSecret };
  const onPath = existing([
    ...folders.flatMap((folder) =>
      isInstalled(folder) || holdsNoSecret(folder)
        ? installation(folder)
        : programsIn(folder, languages),
    ),
    ...[...tools, ...folders.flatMap(linksIn)].flatMap((tool) => [
      tool,
      ...companionsOf(tool, languages, open),
    ]),
  ]);

  const withWhatTheyLoad = (paths: readonly string[], openness: Openness): string[] => {
    const all = new Set(paths);
    for (const path of all) {
      for (const next of programsNamedIn(path, cwd ?? dirname(path), languages)) all.add(next);
    }
    return [...all].flatMap((path) => [path, ...companionsOf(path, languages, openness)]);
  };
  // What is in a copy is not to be trusted, so there only the command's absolute paths count.
  const beside = cwd === undefined ? { ...open, isFolderOpen: () => false } : open;
  const searched = runtimesOf(languages).flatMap(({ searchesUpFor = [] }) => searchesUpFor);
  const named = existing([
    ...withWhatTheyLoad(namedPaths(words, cwd), beside),
    ...namedPaths(Object.values(recipe.env ?? {})),
    ...(cwd === undefined ? [] : searchedPaths(cwd, searched)),
  ]);
  const installations = existing([
    ...systemPaths(languages),
    ...onPath,
    ...withWhatTheyLoad(called, open),
    ...named.filter(isInstallation),
  ]);
  return { installations, tools, files: named.filter((path) => !isInstallation(path)) };
}

function isInstallation(path: string): boolean {
  const programs = join(path, 'bin');
  return isInstalled(path) || (statOf(programs) !== undefined && isInstalled(programs));
}

function existing(paths: readonly string[]): string[] {
  return [...new Set(paths)].filter((path) => statOf(path));
}
