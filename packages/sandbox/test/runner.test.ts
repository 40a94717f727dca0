import { randomInt } from 'node:crypto';
import { processesWith, until } from '@proj/tooling/programs';
import { scratch } from '@proj/tooling/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createRunner } from '../src/process/runner.js';

const limits = { seconds: 0.5, memoryMib: 64, outputMib: 1 };

describe.each([
  ['no /proc', { hasProc: false, hasShell: true }, /no \/proc, so the memory .* limits are off/],
  ['no shell', { hasProc: false, hasShell: false }, /the CPU limit is off/],
])('on a system with %s', (_, platform, note) => {
  function start() {
    const cwd = scratch();
    const runner = createRunner(cwd, platform);
    onTestFinished(() => runner.close());
    const env = { PATH: process.env.PATH };
    const run = (command, seconds = 30) =>
      runner.run({ command, cwd, env, input: Buffer.from('in'), limits: { ...limits, seconds } });
    return { runner, run };
  }

  test('the limits that are off are named', () => {
    expect(start().runner.notes).toEqual([expect.stringMatching(note)]);
  });

  test('programs run, and crash', async () => {
    const { run } = start();
    expect(await run(['cat'])).toMatchObject({ status: 0, stdout: Buffer.from('in') });
    expect(await run(['sh', '-c', 'kill -SEGV $$'])).toMatchObject({ status: 139 });
    expect(await run(['no-such-command'])).toMatchObject({ status: 127 });
  });

  test('a loop, a sleep and a flood are stopped, and a child is not left', async () => {
    const { run } = start();
    const seconds = `${randomInt(1e8, 1e9)}`;
    expect((await run(['sh', '-c', 'while :; do :; done'], 0.1)).breach).toBe('wall');
    expect((await run(['sleep', '99'], 0.1)).breach).toBe('wall');
    expect((await run(['yes'])).breach).toBe('output');
    expect((await run(['sh', '-c', `sleep ${seconds} &`])).status).toBe(0);
    await until(() => processesWith(seconds).length === 0);
  });
});
