import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { installed } from '@proj/tooling/testing';
import { describe, expect, test } from 'vitest';
import { echoTests, graded, grader, project, SANDBOXES, scores, sh, verdicts } from './helpers.js';

const SHOUT = { 'tests/a.in': 'hi\n', 'tests/a.out': 'HI\n' };
const withCopies = (name, files) =>
  Object.fromEntries(
    Object.entries({ 'a.in': 'hi\n', 'a.out': 'HI\n', ...files }).map(([path, text]) => [
      `class/${name}/${path}`,
      text,
    ]),
  );

describe.each(SANDBOXES)('with --sandbox %s', (sandbox) => {
  test("a submission's copies of the tests earn it nothing, and cost it nothing", async () => {
    const shout = 'tr a-z A-Z';
    const cwd = project({
      ...SHOUT,
      ...withCopies('direct', { run: 'cat a.out', build: '' }),
      ...withCopies('copied', { run: 'cat kept', build: 'cp a.out kept' }),
      ...withCopies('packed', { run: 'base64 -d kept', build: 'base64 a.out > kept' }),
      ...withCopies('insists', { run: 'cat kept a.out', build: 'test -s a.out && cp a.out kept' }),
      ...withCopies('tries', {
        run: shout,
        build: 'sh run < a.in | grep -x HI | cmp - a.out && test -s a.in',
      }),
      ...withCopies('overwrites', { run: 'sh a.out', build: `echo ${shout} > a.out` }),
      ...withCopies('writes', {
        run: `cat > out/x && ${shout} < out/x`,
        'out/.keep': '',
        build: '',
      }),
    });
    const call = [
      'class',
      'class',
      '--tests',
      'tests',
      '--sandbox',
      sandbox,
      '--build',
      'sh build',
    ];
    expect(scores(await graded(cwd, [...call, '--', 'sh', 'run']))).toEqual({
      ...{ direct: 0, copied: 0, packed: 0, insists: 0 },
      ...{ tries: 1, overwrites: 1, writes: 1 },
    });
  });
});

test("a check's command can read the submission's copies of the tests", async () => {
  const rubric = `version: 1
suites: [{ name: cases, command: [cat] }]
checks: [{ name: own tests, kind: command, points: 5, command: [grep, HI, a.out] }]`;
  const cwd = project({ ...SHOUT, ...withCopies('ann', {}), 'r.yaml': rubric });
  expect(scores(await graded(cwd, 'class class --tests tests --rubric r.yaml'))).toEqual({
    ann: 5,
  });
});

test('output that is not text is shown safely', async () => {
  const cwd = project({ ...echoTests(1), run: sh("printf '\\377\\000\\033[2J'") });
  expect((await graded(cwd, 'run tests -- ./run')).cases[0].message).toMatch(/\\x00\\x1b\[2J/);
});

test('a right answer followed by text on standard error is reported as that', async () => {
  const rubric =
    'version: 1\nsuites: [{ name: s, command: [./run], rules: { forbidStderr: true } }]';
  const run = sh('echo "line 1  "; echo done >&2');
  const cwd = project({ ...echoTests(1), 'class/ann/run': run, 'r.yaml': rubric });
  const { stdout } = await grader(cwd, 'class class --tests tests --rubric r.yaml');
  expect(stdout).toContain('the answer is right, but nothing may be written to standard error');
  expect(stdout).not.toContain('diff');
});

/** A plugin whose judge accepts the reference's answer, and does something else on any other. */
const judging = (otherwise) => `let calls = 0;
export const adapters = [{
  id: 'echo/line', description: 'Echoes', solve: (input) => input,
  judge({ output, expected }) {
    if (output !== expected) { ${otherwise} }
    return { ok: true };
  },
}];`;

test.each([
  ['wrong-answer', "throw Object.assign(new Error('too long'), { name: 'InputError' });"],
  ['grader-error', "throw new Error('broken');"],
  ['pass', "if (calls++ === 0) throw new Error('broken, this once');"],
])('a case is a %s if its judge does: %s', async (verdict, code) => {
  const cwd = project({ ...echoTests(1), 'p.mjs': judging(code) });
  const report = await graded(cwd, 'run tests --plugin ./p.mjs --adapter echo/line -- echo other');
  expect(verdicts(report)).toEqual({ t1: verdict });
});

test("a compiler that the machine lacks is the grader's error", async () => {
  const bin = project({});
  symlinkSync(installed('cat'), join(bin, 'cat'));
  const cwd = project({ ...echoTests(1), 'class/ann/a.rs': '' });
  const call = ['class', 'class', '--tests', 'tests', '--build', 'rustc a.rs', '--', 'cat'];
  const { submissions } = await graded(cwd, call, { env: { PATH: bin } });
  expect(submissions[0].cases[0]).toMatchObject({
    verdict: 'grader-error',
    message: expect.stringContaining('rustc is not installed on this machine'),
  });
});
