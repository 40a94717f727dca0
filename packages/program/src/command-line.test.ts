import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runProgram, wholeNumber } from './command-line.js';
import { ExitError } from './errors.js';
import { runInMemory } from './memory-io.js';
import { splitPluginArguments } from './plugin-arguments.js';

function run(action, args = [], env = {}) {
  const define = (program, context) =>
    void program.option('--n <n>', '', wholeNumber(1, 9)).action(() => action(context));
  const spec = { name: 'toy', version: '1.2.3', description: '', define };
  return runInMemory((words, io) => runProgram(spec, words, io), args, { env });
}

const throwing = (error) => () => Promise.reject(error);

test('the worst exit status stands', async () => {
  const { status } = await run((context) => [1, 0].forEach((next) => context.exitWith(next)));
  expect(status).toBe(1);
});

test.each([
  {
    fault: 'a refusal',
    action: throwing(new ExitError('no\x1b', { status: 1, hint: 'try again' })),
    ending: { status: 1, stderr: 'toy: no\\x1b\n  hint: try again\n' },
  },
  {
    fault: "the system's error",
    action: () => readFileSync('absent.txt'),
    ending: { status: 2, stderr: 'toy: absent.txt: no such file or folder\n' },
  },
  {
    fault: 'our own bug',
    action: throwing(new TypeError('oops')),
    ending: { status: 2, stderr: 'toy: internal error: oops (set ARBITER_DEBUG=1 to see where)\n' },
  },
])('$fault ends with a sentence and no stack trace', async ({ action, ending }) => {
  expect(await run(action)).toEqual({ stdout: '', ...ending });
});

test('ARBITER_DEBUG shows the stack trace', async () => {
  const { stderr } = await run(throwing(new Error('oops')), [], { ARBITER_DEBUG: '1' });
  expect(stderr).toContain('command-line.test.ts');
});

test.each(['0', '10', '1.5', '1e0', '', 'x'])('--n "%s" is a wrong call', async (value) => {
  const { status, stderr } = await run(() => {}, ['--n', value]);
  expect(status).toBe(2);
  expect(stderr).toContain('a whole number from 1 to 9');
});

test('--plugin is found anywhere before --', () => {
  const args = ['--plugin', 'a', 'run', '--jobs', '2', '--plugin=b', '--', 'x', '--plugin', 'c'];
  expect(splitPluginArguments(args).plugins).toEqual(['a', 'b']);
});
