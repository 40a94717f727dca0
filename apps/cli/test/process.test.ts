import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { arbiterBin, runBin, scratch } from '@proj/tooling/testing';
import { expect, test } from 'vitest';
import manifest from '../package.json' with { type: 'json' };

test('the built program reads a pipe and sets its exit status', () => {
  const solve = (input) => runBin(arbiterBin, ['diplomacy', 'solve'], { input });
  expect(solve('A Oslo Hold')).toEqual({ status: 0, stdout: 'A Oslo\n', stderr: '' });
  expect(solve('A Oslo Nap')).toMatchObject({ status: 1, stdout: '' });
});

test('--version is that of the package', () => {
  expect(runBin(arbiterBin, ['--version']).stdout).toBe(`${manifest.version}\n`);
});

test('a closed pipe ends it quietly', async () => {
  const child = spawn(process.execPath, [arbiterBin, 'diplomacy', 'solve']);
  child.stdout.destroy();
  child.stdin.end('A Oslo Hold');
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});

test('it loads an ES module as a plugin, whatever the name of its file', () => {
  const file = 'a #1 é.mjs';
  const code = `export const adapters = [{ id: 'toy/echo', description: '', solve: (x) => x }];`;
  const options = { input: 'hi', cwd: scratch({ [file]: code }) };
  expect(runBin(arbiterBin, ['toy', 'echo', '--plugin', file], options).stdout).toBe('hi\n');
});
