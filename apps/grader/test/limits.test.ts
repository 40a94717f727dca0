import { execFileSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { join } from 'node:path';
import { installed } from '@proj/tooling/testing';
import { describe, expect, test } from 'vitest';
import { echoTests, graded, processesWith, project, SANDBOXES, sh } from './helpers.js';

const [python, java, gcc] = [installed('python3'), installed('javac'), installed('gcc')];
const LIMITS = '--time-limit 0.4 --memory-limit 128 --output-limit 1';

/** A number of seconds that no other process on the machine is sleeping for. */
const longSleep = () => `${randomInt(1e8, 1e9)}`;

describe.each(SANDBOXES)('with --sandbox %s', (sandbox) => {
  async function judge(files, command, limits = LIMITS) {
    const cwd = project({ ...echoTests(1), ...files });
    const { cases } = await graded(cwd, `run tests --sandbox ${sandbox} ${limits} -- ${command}`);
    return cases[0];
  }

  test.each([
    ['an endless loop', 'while :; do :; done', 'time-limit', /0.4 s of CPU/],
    ['a loop in a child', '(while :; do :; done) & wait', 'time-limit', /0.4 s of CPU/],
    ['a loop that ignores signals', "trap '' TERM XCPU; while :; do :; done", 'time-limit', /CPU/],
    ['a sleep', 'sleep 1000', 'time-limit', /had not ended after 0.8 s/],
    ['a program that stops itself', 'kill -STOP $$', 'time-limit', /had not ended/],
    ['a right answer and then a hang', 'cat; sleep 1000', 'time-limit', /had not ended/],
    ['a flood', 'yes', 'output-limit', /more than 1 MiB/],
    ['a flood on standard error', 'cat; yes >&2', 'output-limit', /more than 1 MiB/],
    ['a byte too many', 'head -c 1048577 /dev/zero', 'output-limit', /more than 1 MiB/],
    ['as many bytes as allowed', 'head -c 1048576 /dev/zero', 'wrong-answer', /\\x00/],
    ['binary output', "printf '\\377\\000\\033[2J'", 'wrong-answer', /\\x00\\x1b\[2J/],
    ['no output', 'true', 'wrong-answer', /the end of the output/],
    ['a segmentation fault', 'kill -SEGV $$', 'crash', /killed by SIGSEGV/],
    ['a right answer and a failing status', 'cat; exit 3', 'crash', /status 3/],
    ['a missing command', 'no-such-command', 'crash', /not found/],
  ])('%s', async (_, script, verdict, message) => {
    expect(await judge({ run: sh(script) }, './run')).toMatchObject({
      verdict,
      message: expect.stringMatching(message),
    });
  });

  test.each([
    ['opens /dev/stdin and /dev/stdout', 'cat /dev/stdin > /dev/stdout'],
    ['overwrites its input', 'cat; echo spoilt > /dev/stdin'],
    ['writes to standard error', 'echo debugging >&2; cat'],
    ['uses temporary files', 'f=$(mktemp); cat > $f; cat $f; rm $f'],
    ['sleeps for longer than its CPU limit', 'sleep 1.1; cat'],
  ])('a right program that %s passes', async (_, script) => {
    expect((await judge({ run: sh(script) }, './run', '--time-limit 1')).verdict).toBe('pass');
  });

  test('a program need not read a large input', async () => {
    const files = { 'tests/t1.in': 'x'.repeat(4e6), run: sh('echo line 1') };
    expect((await judge(files, './run')).verdict).toBe('pass');
  });

  test.each([
    ['holds its output open', 'sleep N &'],
    ['leaves its session', 'setsid sleep N &'],
    ['is orphaned and has no files', '(setsid sleep N <&- >&- 2>&- &)'],
    ['has no environment', '(env -i setsid sleep N &)'],
  ])('a child that %s is killed, and costs nothing', async (_, start) => {
    const seconds = longSleep();
    const script = `${start.replace('N', seconds)}\nsleep 0.1; cat`;
    expect((await judge({ run: sh(script) }, './run', '--time-limit 9')).verdict).toBe('pass');
    expect(processesWith(seconds)).toEqual([]);
  });

  test('too many processes are a crash, and none is left', async () => {
    const seconds = longSleep();
    const script = `for i in $(seq 400); do sleep ${seconds} & done; wait`;
    expect(await judge({ run: sh(script) }, './run', '--time-limit 30')).toMatchObject({
      verdict: 'crash',
      message: 'ran more than 256 processes at once',
    });
    expect(processesWith(seconds)).toEqual([]);
  });

  test('a program that kills its process group spoils only its own case', async () => {
    const run = sh('read line; [ "$line" = "line 1" ] && kill -9 0; echo $line');
    const cwd = project({ ...echoTests(3), run });
    const { cases } = await graded(cwd, `run tests --sandbox ${sandbox} --jobs 1 -- ./run`);
    expect(cases.map(({ verdict }) => verdict)).toEqual(['crash', 'pass', 'pass']);
  });

  describe('memory', () => {
    const limits = '--time-limit 20 --memory-limit 128';
    const verdictOf = async (files, command) => (await judge(files, command, limits)).verdict;

    test.each([
      ['pass', 'process.stdin.pipe(process.stdout)'],
      [
        'memory-limit',
        'for (const all = []; all.length < 99; ) all.push(Buffer.alloc(1e7, 1)); for (;;);',
      ],
    ])('Node: %s', async (verdict, code) => {
      expect(await verdictOf({ 'a.js': code }, 'node a.js')).toBe(verdict);
    });

    test.skipIf(!python).each([
      ['pass', 'print(input())'],
      ['memory-limit', 'x = b"x" * 400_000_000\nwhile True: pass'],
      ['memory-limit', 'x = bytearray(10**15)'],
      // Three processes, each under the limit.
      [
        'memory-limit',
        'import os, time\nos.fork() and os.fork()\nx = os.urandom(7 * 10**7)\ntime.sleep(99)',
      ],
      // Three processes that share their pages.
      [
        'pass',
        'import os, time\nx = b"x" * 7 * 10**7\nif os.fork() and os.fork(): print(input())\ntime.sleep(.3)',
      ],
    ])('Python: %s: %j', async (verdict, code) => {
      expect(await verdictOf({ 'a.py': code }, 'python3 a.py')).toBe(verdict);
    });

    test.skipIf(!gcc)('C', async () => {
      const code = `#include <stdlib.h>\n#include <string.h>
        int main() { for (int i = 0; i < 99; i++) memset(malloc(10000000), 1, 10000000); for (;;); }`;
      const folder = project({ 'hog.c': code });
      execFileSync('gcc', ['-O0', '-fno-builtin', '-o', 'hog', 'hog.c'], { cwd: folder });
      expect(await verdictOf({}, join(folder, 'hog'))).toBe('memory-limit');
    });

    test.skipIf(!java)('Java may make any amount of garbage, but may not keep it', async () => {
      const folder = project({
        'Main.java': `public class Main { public static void main(String[] args) {
          byte[][] kept = new byte[Integer.parseInt(args[0])][];
          for (int i = 0; i < 9000; i++) kept[i % kept.length] = new byte[100_000];
          System.out.println("line 1"); } }`,
      });
      execFileSync('javac', ['Main.java'], { cwd: folder });
      expect(await verdictOf({}, `java -cp ${folder} Main 1`)).toBe('pass');
      expect(await verdictOf({}, `java -cp ${folder} Main 9000`)).toBe('memory-limit');
    });
  });
});
