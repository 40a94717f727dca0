// Presets for tsdown. It bundles a package's devDependencies and leaves its dependencies outside,
// which is how the private `text` gets into each engine.
import { join } from 'node:path';
import license from 'rollup-plugin-license';

const common = { target: 'node20', logLevel: 'warn', deps: { onlyBundle: false } };

/** Copies the licence of each bundled library into the build, and stops it at one we may not ship. */
function notices() {
  const permissive =
    '(MIT OR ISC OR BSD-2-Clause OR BSD-3-Clause OR Apache-2.0 OR 0BSD OR CC0-1.0)';
  const template = (bundled) =>
    bundled
      .filter(({ name }) => !name.startsWith('@proj/'))
      .map((library) => library.text())
      .join('\n\n---\n\n') || 'This package bundles no library of others.\n';
  return license({
    thirdParty: {
      allow: { test: permissive, failOnViolation: true, failOnUnlicensed: true },
      output: { file: join(process.cwd(), 'dist', 'THIRD-PARTY-NOTICES.txt'), template },
    },
  });
}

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
