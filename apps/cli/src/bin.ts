#!/usr/bin/env node
// Most of a short call would go on parsing and compiling. So the build saves V8's code cache beside
// each file that the usual calls load, and this loads them with it. Another version of Node ignores
// the cache and compiles the source as usual.
import { existsSync, readFileSync } from 'node:fs';
import { sep } from 'node:path';
import { Script } from 'node:vm';

type ModuleFunction = (...values: unknown[]) => void;

/** Each file that has been loaded here, by its path, for the build to take its cache from. */
export const scripts: Map<string, Script> = new Map();

function load(id: string): unknown {
  // `join` is slow enough to show here.
  const path = __dirname + sep + id.slice('./'.length);
  const cachePath = `${path}.cache`;
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- this is a module loader
  if (!id.startsWith('./') || !existsSync(cachePath)) return require(id);
  // Node's own table is used, so that a file is run once whichever of us loads it.
  const loaded = require.cache[path];
  if (loaded) return loaded.exports;
  const source = `(function (exports, require, module, __filename, __dirname) {${readFileSync(path, 'utf8')}\n})`;
  const script = new Script(source, { filename: path, cachedData: readFileSync(cachePath) });
  const module = { id: path, filename: path, exports: {}, loaded: true };
  require.cache[path] = module as NodeJS.Module;
  scripts.set(path, script);
  (script.runInThisContext() as ModuleFunction)(module.exports, load, module, path, __dirname);
  return module.exports;
}

load('./run.cjs');
