// Makes the usual calls of a built program, and saves what V8 has compiled for each file that they
// load. `runWithCodeCache` of @proj/program reads those caches.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const SAVE = join(import.meta.dirname, 'save-code-cache.cjs');

/** Code that is loaded from a cache cannot call `import()`, which is how a plugin is loaded. */
const callsImport = (path) => /^(?!\s*\/?\*).*\bimport\(/m.test(readFileSync(path, 'utf8'));

/** Each call has its `args`, and may have an `input` and a `cwd`. */
export function buildCodeCache(bin, calls) {
  const caches = readdirSync(dirname(bin))
    .filter((name) => name.endsWith('.cjs'))
    .map((name) => join(dirname(bin), name))
    .filter((path) => !callsImport(path))
    .map((path) => `${path}.cache`);

  // An empty cache asks for the file to be loaded in the way that can be saved.
  for (const cache of caches) writeFileSync(cache, '');
  // V8 refuses a cache that was made under other flags.
  const env = { ...process.env, NODE_OPTIONS: '' };
  for (const { args, input, cwd } of calls) {
    const { status, stderr } = spawnSync(process.execPath, [SAVE, bin, ...args], {
      input,
      cwd,
      env,
    });
    if (status !== 0) throw new Error(`${bin} ${args.join(' ')} failed: ${stderr}`);
  }
  for (const cache of caches) if (statSync(cache).size === 0) rmSync(cache);
}
