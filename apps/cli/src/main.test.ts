import { join } from 'node:path';
import { builtInPlugins } from '@proj/adapters';
import { runInMemory } from '@proj/program';
import { root, scratch } from '@proj/tooling/testing';
import { describe, expect, test } from 'vitest';
import { main } from './main.js';

const arbiter = (args, options) => runInMemory(main, args.split(' ').filter(Boolean), options);
const FIGHT = 'A Oslo Hold\nB Riga Move Oslo\nC Cork Support B\n';
const OUTCOME = 'A [dead]\nB Oslo\nC Cork\n';

describe('an adapter as a command', () => {
  test('answers on standard output, and says nothing else', async () => {
    const result = await arbiter('diplomacy solve', { input: FIGHT });
    expect(result).toEqual({ status: 0, stdout: OUTCOME, stderr: '' });
  });

  test('--explain adds the reasons on standard error', async () => {
    const { stdout, stderr } = await arbiter('diplomacy solve --explain', { input: FIGHT });
    expect(stdout).toBe(OUTCOME);
    expect(stderr).toContain('B has strength 1, from C.');
  });

  test('a bad file is reported with its place, and the next is still answered', async () => {
    const cwd = scratch({ 'bad.in': 'A Oslo Hold\nB Riga move Oslo\n', 'good.in': FIGHT });
    expect(await arbiter('diplomacy solve bad.in good.in', { cwd })).toEqual({
      status: 1,
      stdout: OUTCOME,
      stderr:
        'bad.in:2:8: unknown action "move"\n  B Riga move Oslo\n         ^\n' +
        '  hint: case matters: write "Move"\n',
    });
  });

  test('a file as Windows saves it reads the same', async () => {
    const input = Buffer.from(`\uFEFF${FIGHT.replaceAll('\n', '\r\n')}`, 'utf16le');
    expect((await arbiter('diplomacy solve', { input })).stdout).toBe(OUTCOME);
  });

  test.each([
    { where: 'a pipe', options: {}, coloured: false },
    { where: 'a terminal', options: { isTerminal: true, env: {} }, coloured: true },
    { where: 'NO_COLOR', options: { isTerminal: true, env: { NO_COLOR: '1' } }, coloured: false },
  ])('--draw with $where: colour is $coloured', async ({ options, coloured }) => {
    const { stdout } = await arbiter('diplomacy solve --draw', { input: FIGHT, ...options });
    expect(stdout).toContain('lives');
    expect(stdout.includes('\x1b[')).toBe(coloured);
  });

  test('--svg prints a picture', async () => {
    expect((await arbiter('diplomacy solve --svg', { input: FIGHT })).stdout).toMatch(/^<svg /);
  });
});

test.each([
  ['', 'Usage: arbiter'],
  ['diplomacy', 'Usage: arbiter diplomacy'],
  ['diplomcy solve', 'Did you mean diplomacy?'],
  ['diplomacy solve --fast', "unknown option '--fast'"],
  ['diplomacy solve absent.in', 'absent.in: no such file or folder'],
  ['--plugin ./absent.js', 'plugin ./absent.js: there is no such file'],
])('"arbiter %s" is a wrong call', async (args, message) => {
  const stderr = expect.stringContaining(message);
  expect(await arbiter(args)).toEqual({ status: 2, stdout: '', stderr });
});

test('every built-in adapter is a command whose help has examples', async () => {
  const plugins = await Promise.all(builtInPlugins.map((plugin) => plugin.load()));
  for (const { id } of plugins.flatMap(({ adapters }) => adapters)) {
    const command = id.replace('/', ' ');
    const { status, stdout } = await arbiter(`${command} --help`);
    expect(status).toBe(0);
    expect(stdout).toContain(`Examples:\n  arbiter ${command}`);
  }
});

describe('the example plugin', () => {
  const nim = (args, input) =>
    arbiter(`--plugin ./nim.js nim move ${args}`, { input, cwd: join(root, 'examples/plugin') });

  test('is a command like any other', async () => {
    expect(await nim('--explain', '3 4 5')).toEqual({
      status: 0,
      stdout: '1 2\n',
      stderr: 'The nim-sum is 3 xor 4 xor 5 = 2, so a winning move makes it 0.\n',
    });
  });

  test('reports bad input with its place', async () => {
    const { status, stderr } = await nim('', '3 four');
    expect(status).toBe(1);
    expect(stderr).toContain('<stdin>:1:3: "four" is not the size of a heap');
  });
});
