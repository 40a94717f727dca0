// Presets for tsdown. It bundles a package's devDependencies and leaves its dependencies outside,
// which is how the private `text` gets into each engine.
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
