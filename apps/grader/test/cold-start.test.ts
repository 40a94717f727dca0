// A case that is forked from a server must get the verdict that it gets from a cold start.
import { chmodSync, cpSync, existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { graderBin, runBin } from '@proj/tooling/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { echoTests, graded, hasSandbox, project } from './helpers.js';

const PATH = '/usr/bin:/bin';
const hasPython = existsSync('/usr/bin/python3');
if (!hasPython) process.stderr.write("skipped: the tests that need the system's python3\n");

/** What a program may do on a case before it answers, and the verdict that this earns. */
const QUICK = {
  nothing: ['pass', 'pass'],
  wrong: ['print("no")', 'wrong-answer'],
  raises: ['1 / 0', 'crash'],
  status: ['print(line); sys.exit(3)', 'crash'],
  segfault: ['os.kill(os.getpid(), 11)', 'crash'],
  group: ['os.kill(0, 9)', 'crash'],
  flood: ['while True: print("y" * 9999)', 'output-limit'],
  hog: ['x = b"x" * 10**8; time.sleep(99)', 'memory-limit'],
  child: ['os.fork() or (os.setsid(), time.sleep(99))', 'pass'],
  writes: ['open("new", "x")', 'pass'],
  temporary: ['open("/tmp/new", "x")', 'pass'],
  session: ['os.setsid()', 'pass'],
};
const SLOW = {
  loop: ['while True: pass', 'time-limit'],
  sleep: ['time.sleep(99)', 'time-limit'],
  stop: ['os.kill(os.getpid(), 19)', 'time-limit'],
  memfd: [
    'os.write(os.memfd_create("x"), bytes(4 * 10**7)); os.write(os.memfd_create("y"), bytes(4 * 10**7)); time.sleep(99)',
    'memory-limit',
  ],
  files: ['for name in "abcdefgh": open(name, "wb").write(bytes(10**7))', 'output-limit'],
};

/** Ways to keep state. Each does nothing on the first case, and fails if an earlier case shows. */
const LIBC = 'import ctypes; c = ctypes.CDLL(None); ';
const KEEPERS = {
  folder: 'open("state", "x")',
  source: 'assert os.stat("a.py").st_mtime > 9; os.utime("a.py", (1, 1))',
  tmp: 'open("/tmp/state", "x")',
  home: 'open(os.path.expanduser("~/state"), "x")',
  shm: 'open("/dev/shm/state", "x")',
  mode: 'assert os.stat("/tmp").st_mtime > 9; os.utime("/tmp", (1, 1)) if os.stat("/tmp").st_uid == os.getuid() else 0',
  module: 'assert not hasattr(os, "state"); os.state = 1',
  variable: 'assert "STATE" not in os.environ; os.environ["STATE"] = "1"',
  ipc: `${LIBC}assert c.shmget(7, 99, 0o3600) >= 0`,
  process: 'assert os.getpid() == 2 and not os.path.exists("/proc/3"); os.fork() or time.sleep(99)',
  port: 'import socket as s; a = s.socket(); a.bind(("127.0.0.1", 7777)); a.listen(); b = s.create_connection(("127.0.0.1", 7777)); a.accept()[0].close(); b.close()',
  mounts: `${LIBC}assert c.umount2(b"/proc", 2) < 0`,
};

/** A program that runs the nth piece of code on the nth test, and then answers rightly. */
function program(pieces) {
  const byInput = Object.fromEntries(pieces.map((code, index) => [`line ${index + 1}`, code]));
  return `import os, sys, time\nline = input()\nexec(${JSON.stringify(byInput)}[line])\nprint(line)\n`;
}

function classOf(students) {
  const files = Object.entries(students).map(([name, pieces]) => [
    `class/${name}/a.py`,
    program(pieces),
  ]);
  return project({ ...echoTests(Object.values(students)[0].length), ...Object.fromEntries(files) });
}

const LIMITS = '--time-limit 1 --memory-limit 64 --output-limit 1';
const callWith = (way) =>
  `class class --tests tests --sandbox bwrap --state .${way} ${LIMITS} ${way === 'cold' ? '--cold-start ' : ''}-- python3 a.py`;

const verdictsOf = ({ submissions }) =>
  Object.fromEntries(submissions.map(({ name, cases }) => [name, cases.map((c) => c.verdict)]));

describe.skipIf(!hasSandbox || !hasPython)('forked or cold', () => {
  const users = process.getuid?.() === 0 ? [{ uid: 0 }, { uid: 65534, gid: 65534 }] : [{}];

  test.for(users)('misbehaving programs get the same verdicts, as user %j', (user, { skip }) => {
    const behaviours = Object.entries({ ...QUICK, ...SLOW });
    const cwd = classOf({
      ...Object.fromEntries(behaviours.map(([name, [code]]) => [name, ['', '', code]])),
      ...Object.fromEntries(
        Object.entries(KEEPERS).map(([name, code]) => [name, ['', code, code]]),
      ),
      // Only a forked process has no parent in sight. This shows that the two ways do differ.
      // It comes first by name, so its cases run one after another.
      aWitness: ['', '', 'os.getppid() and print("cold")'],
    });
    cpSync(dirname(graderBin), join(cwd, 'dist'), { recursive: true });
    chmodSync(cwd, 0o777);
    const expected = {
      ...Object.fromEntries(behaviours.map(([name, [, last]]) => [name, ['pass', 'pass', last]])),
      ...Object.fromEntries(Object.keys(KEEPERS).map((name) => [name, ['pass', 'pass', 'pass']])),
    };
    for (const [way, last] of [
      ['forked', 'pass'],
      ['cold', 'wrong-answer'],
    ]) {
      const args = callWith(way).replace(' -- ', ' --jobs 4 --reporter json -- ').split(' ');
      const options = { cwd, ...user, env: { PATH, HOME: '/home/someone' } };
      const { stdout, stderr } = runBin(join(cwd, 'dist/arbiter-grader.cjs'), args, options);
      skip(stderr.includes('--sandbox bwrap cannot be used'), 'this user may make no namespaces');
      const report = JSON.parse(stdout);
      const { aWitness, ...rest } = verdictsOf(report);
      expect(rest).toEqual(expected);
      // Where the system allows no fork server, the report must say so.
      expect(aWitness.at(-1)).toBe(report.notes.length === 0 ? last : 'wrong-answer');
    }
  });

  test('any class gets the same gradebook', async () => {
    const codes = [...Object.values(QUICK).map(([code]) => code), ...Object.values(KEEPERS)];
    const piece = fc.oneof(fc.constant(''), fc.constantFrom(...codes));
    const student = fc.array(piece, { minLength: 5, maxLength: 5 });
    const gradebook = async (cwd, way) => {
      const { submissions } = await graded(cwd, callWith(way), {
        env: { PATH, HOME: '/home/someone' },
      });
      return submissions.map(({ score, cases }) => [
        score,
        cases.map((c) => [c.verdict, c.message]),
      ]);
    };
    await fc.assert(
      fc.asyncProperty(fc.record({ ann: student, bob: student }), async (students) => {
        const cwd = classOf(students);
        expect(await gradebook(cwd, 'forked')).toEqual(await gradebook(cwd, 'cold'));
      }),
      { numRuns: 5 },
    );
  });
});
