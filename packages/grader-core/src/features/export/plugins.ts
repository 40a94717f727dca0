// Finds what a plugin needs to load on a machine where nothing is installed.
import { readFileSync } from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { ancestors, isWithin, realPath, statOf } from '@proj/files';
import { folderEntries, type ZipEntry } from './zip.js';

export interface PackedPlugin {
  /** What to give `--plugin` at the top of the zip. */
  readonly specifier: string;
  readonly entries: readonly ZipEntry[];
}

interface Manifest {
  readonly type?: string;
  readonly dependencies?: object;
  readonly optionalDependencies?: object;
  readonly peerDependencies?: object;
}

const SCRIPT = /\.[cm]?js$/;
/** Any text that names a file nearby, be it for an import or to read data. */
const NEARBY = /['"`](\.\.?\/[^'"`\n]+)['"`]/g;
const IMPORTED = /\b(?:from|import|require)[\s(]*['"]([\w@][^'"\n]*)['"]/g;

/** `home` is the folder in the zip for a plugin that is a file. */
export function packPlugin(specifier: string, cwd: string, home: string): PackedPlugin {
  const path = realPath(resolve(cwd, specifier));
  if (!statOf(path)?.isFile()) {
    return { specifier, entries: packageEntries(specifier, join(cwd, 'importer.js'), '', []) };
  }
  const files = [...filesNamedBy(path)];
  const top =
    ancestors(path).find((folder) => files.every((file) => isWithin(file, folder))) ?? sep;
  const inZip = (file: string): string => `${home}/${relative(top, file).replaceAll(sep, '/')}`;
  const packages = files.flatMap((file) =>
    found(file, IMPORTED).flatMap((name) => packageEntries(name, file, `${home}/`, [])),
  );
  // Node reads a file as a module or as CommonJS by the nearest manifest.
  const manifests = files.map((file) => {
    const nearest = ancestors(file).find((folder) => statOf(join(folder, 'package.json')));
    const text = JSON.stringify({ type: nearest && manifestOf(nearest).type });
    return { path: inZip(join(file, '../package.json')), text };
  });
  const own = files.map((file) => ({ path: inZip(file), file }));
  return { specifier: `./${inZip(path)}`, entries: [...manifests, ...own, ...packages] };
}

function filesNamedBy(start: string): Set<string> {
  const files = new Set([start]);
  for (const file of files) {
    for (const name of found(file, NEARBY)) {
      const paths = ['', '.js', '.json', '/index.js'].map((end) =>
        resolve(dirname(file), name + end),
      );
      const path = paths.find((each) => statOf(each)?.isFile());
      if (path !== undefined) files.add(path);
    }
  }
  return files;
}

function found(file: string, pattern: RegExp): string[] {
  if (!SCRIPT.test(file)) return [];
  return [...readFileSync(file, 'utf8').matchAll(pattern)].flatMap(([, name]) => name ?? []);
}

/** A package that `importer` can import, with all that it depends on inside it. */
function packageEntries(
  specifier: string,
  importer: string,
  home: string,
  above: readonly string[],
): ZipEntry[] {
  const name = /^(@[^/]+\/)?[^/]+/.exec(specifier)?.[0] ?? specifier;
  const places = isBuiltin(specifier) ? [] : (createRequire(importer).resolve.paths(name) ?? []);
  const folder = places
    .map((place) => realPath(join(place, name)))
    .find((path) => statOf(join(path, 'package.json')));
  if (folder === undefined || above.includes(folder)) return [];
  const path = `${home}node_modules/${name}`;
  const { dependencies, optionalDependencies, peerDependencies } = manifestOf(folder);
  const needs = Object.keys({ ...dependencies, ...optionalDependencies, ...peerDependencies });
  return [
    ...folderEntries(folder, path, ['.git', 'node_modules']),
    ...needs.flatMap((need) =>
      packageEntries(need, join(folder, 'package.json'), `${path}/`, [...above, folder]),
    ),
  ];
}

function manifestOf(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;
}
