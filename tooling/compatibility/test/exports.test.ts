import { createRequire } from 'node:module';
import { root } from '@proj/tooling/testing';
import { expect, test } from 'vitest';
import { fixtures, readJson } from '../src/build.js';
import { exportFacts } from '../src/exports.js';

const require = createRequire(import.meta.url);
const released = readJson(fixtures, 'exports.json');
const entries = Object.keys(released.values);
const today = exportFacts(root, entries);

test.each(entries)('%s keeps its values, for import and for require', async (entry) => {
  for (const exported of [await import(entry), require(entry)]) {
    expect(released.values[entry].filter((name) => exported[name] === undefined)).toEqual([]);
  }
});

test.each(entries)('%s keeps its types, their members and their arguments', (entry) => {
  expect(released.types[entry].filter((fact) => !today[entry].includes(fact))).toEqual([]);
});

test.each(['player-state', 'game-state'])('the schema of a %s can be imported', (name) => {
  expect(require(`@proj/welcometo-core/schemas/${name}.schema.json`)).toHaveProperty('$schema');
});
