import { scratch } from '@proj/tooling/testing';
import { expect, test } from 'vitest';
import { loadPlugins } from './load-plugins.js';

const ECHO = `[{ id: 'toy/echo', description: 'echo', solve: (input) => input }]`;
const echo = { id: 'toy/echo', description: 'echo', solve: (input) => input };
const inline = (module) => ({ name: 'toy', load: async () => module });

test.each([
  { form: 'a named export', file: 'p.mjs', code: `export const adapters = ${ECHO};` },
  { form: 'a default export', file: 'p.mjs', code: `export default { adapters: ${ECHO} };` },
  { form: 'CommonJS', file: 'p.cjs', code: `module.exports = { adapters: ${ECHO} };` },
])('loads $form', async ({ file, code }) => {
  const { adapters } = await loadPlugins([`./${file}`], scratch({ [file]: code }));
  expect(adapters.get('toy/echo').solve('hi')).toBe('hi');
});

test('finds a package from the working folder', async () => {
  const folder = scratch({
    'node_modules/toy/package.json': '{ "exports": { "import": "./main.mjs" } }',
    'node_modules/toy/main.mjs': `export const adapters = ${ECHO};`,
  });
  expect([...(await loadPlugins(['toy'], folder)).adapters.keys()]).toEqual(['toy/echo']);
});

test.each([
  ['./absent.js', 'there is no such file'],
  ['absent', 'it is neither a file nor a package'],
  ['./throws.mjs', 'it failed to load: oops'],
])('%s: %s', async (name, cause) => {
  const folder = scratch({ 'throws.mjs': 'throw new Error("oops");' });
  await expect(loadPlugins([name], folder)).rejects.toThrow(`plugin ${name}: ${cause}`);
});

test.each([
  [{}, 'it must export an array named "adapters"'],
  [{ adapters: [null] }, 'adapters[0].id must look like "game/task"'],
  [{ adapters: [{ ...echo, solve: undefined }] }, 'adapters[0].solve must be a function'],
  [{ adapters: [{ ...echo, mutants: [] }] }, 'adapters[0].mutants must be a function'],
  [{ adapters: [{ ...echo, description: 1 }] }, 'adapters[0].description must be a string'],
  [{ adapters: [{ ...echo, options: [{ name: '--n' }] }] }, 'adapters[0].options[0].name must'],
  [{ adapters: [{ ...echo, files: [{ input: '../{id}' }] }] }, 'adapters[0].files[0].input must'],
  [{ adapters: [], presets: {} }, 'presets must be an array'],
  [{ adapters: [], presets: [{ name: 'p' }] }, 'presets[0].load must be a function'],
  [{ adapters: [echo, { ...echo }] }, 'there is already an adapter called toy/echo'],
])('refuses a broken contract, %#', async (module, cause) => {
  await expect(loadPlugins([inline(module)], '.')).rejects.toThrow(`plugin toy: ${cause}`);
});

test('a plugin named twice is loaded once', async () => {
  const plugin = inline({ adapters: [echo] });
  expect((await loadPlugins([plugin, plugin], '.')).adapters.size).toBe(1);
});
