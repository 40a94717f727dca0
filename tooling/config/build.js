// Presets for tsdown. It bundles a package's devDependencies and leaves its dependencies outside,
// which is how the private `text` gets into each engine.
import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { notices } from './notices.js';

const common = { target: 'node20', logLevel: 'warn', deps: { onlyBundle: false } };

/** A package: ES modules and CommonJS, each with declarations. */
export function library(entry, overrides = {}) {
  return {
    ...common,
    entry,
    format: ['esm', 'cjs'],
    platform: 'neutral',
    dts: true,
    ...overrides,
    plugins: [...(overrides.plugins ?? []), notices()],
    deps: { ...common.deps, neverBundle: [/^node:/] },
    inputOptions: { resolve: { mainFields: ['module', 'main'] } },
  };
}

/**
 * A program that needs nothing installed beside it. CommonJS starts faster than ES modules, and
 * each `import()` becomes a file of its own, so a command pays only for the code that it runs.
 */
export function program(entry, overrides = {}) {
  const plugins = [...(overrides.plugins ?? []), notices()];
  return { ...common, entry, format: 'cjs', platform: 'node', dts: false, ...overrides, plugins };
}

/** `import text from './driver.py?raw'`, so that a script stays a file of its own kind. */
export const rawText = {
  name: 'raw-text',
  resolveId: (id, importer) => (id.endsWith('?raw') ? resolve(dirname(importer), id) : null),
  load(id) {
    if (!id.endsWith('?raw')) return null;
    const text = readFileSync(id.slice(0, -'?raw'.length), 'utf8');
    return { code: `export default ${JSON.stringify(text)};`, moduleType: 'js' };
  },
};
