// Makes the usual calls of the built program, and saves what V8 has compiled for each file that they
// load. `src/bin.ts` reads those caches.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const DIST = join(import.meta.dirname, '../dist');
const SAVE = join(import.meta.dirname, 'save-code-cache.cjs');
const GAME =
  '[White "Alba"]\n[Black: "Nero"]\n\n1. f3 e5 {a} 2. g4 (2. e4) Qh4# 0-1\n\n[Event "?"]\n1. e4 *\n';
const CALLS = [
  ['diplomacy solve', 'A Madrid Hold\nB Paris Move Madrid\n'],
  ['welcometo player-state', '{}'],
  ['welcometo game-state', '{}'],
  ...['summary', 'moves', 'board', 'fen', 'check', 'format', 'filter --white a'].map((command) => [
    `pgn ${command}`,
    GAME,
  ]),
];

/** Code that is loaded from a cache cannot call `import()`, which is how a plugin is loaded. */
const callsImport = (path) => /^(?!\s*\/?\*).*\bimport\(/m.test(readFileSync(path, 'utf8'));

const caches = readdirSync(DIST)
  .filter((name) => name.endsWith('.cjs'))
  .map((name) => join(DIST, name))
  .filter((path) => !callsImport(path))
  .map((path) => `${path}.cache`);

// An empty cache asks for the file to be loaded in the way that can be saved.
for (const cache of caches) writeFileSync(cache, '');
// V8 refuses a cache that was made under other flags.
const env = { ...process.env, NODE_OPTIONS: '' };
for (const [call, input] of CALLS) {
  execFileSync(process.execPath, [SAVE, ...call.split(' ')], { input, env });
}
for (const cache of caches) if (statSync(cache).size === 0) rmSync(cache);
