import { execSync, spawn } from 'node:child_process';
import { existsSync, openSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { arbiterBin, graderBin, root } from '@proj/tooling/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { echoTests, graded, grader, project, sh, until, verdicts } from './helpers.js';

const examples = join(root, 'examples');
const ORDERS = 'A Madrid Hold\nB Paris Move Madrid\nC Oslo Support B\n';
const FATES = 'A [dead]\nB Madrid\nC Oslo\n';

test('the JSON report has a case for each test, and a bad test counts for nothing', async () => {
  const cwd = project({
    ...{ 'x/RunDiplomacy1.in': ORDERS, 'x/RunDiplomacy1.out': FATES },
    ...{ 'RunDiplomacy2.in': ORDERS, 'RunDiplomacy2.out': 'A Madrid\n' },
    run: sh(`printf '${FATES}'`),
  });
  expect(await graded(cwd, 'run . -- ./run')).toMatchObject({
    status: 0,
    version: 1,
    summary: { total: 2, passed: 1, failed: 0, badTests: 1 },
    cases: [
      { input: 'RunDiplomacy2.in', verdict: 'bad-test', timeMs: 0, message: expect.any(String) },
      { input: 'x/RunDiplomacy1.in', verdict: 'pass', timeMs: expect.any(Number) },
    ],
  });
  expect(readdirSync(cwd)).not.toContain('.arbiter');
});

test.each([
  ['a b\nc\n', 'a b  \r\nc', 'pass'],
  ['\uFEFFa\r\n\r\n', 'a\n', 'pass'],
  [Buffer.from('\uFEFFé\r\n', 'utf16le'), 'é\n', 'pass'],
  ['a b\n', 'a\nb\n', 'wrong-answer'],
  ['a\n', ' a\n', 'wrong-answer'],
  ['', '\0', 'wrong-answer'],
])('with no adapter, %j against %j is %s', async (expected, output, verdict) => {
  const cwd = project({ 't.in': output, 't.out': expected });
  expect(verdicts(await graded(cwd, 'run . -- cat'))).toEqual({ t: verdict });
});

test("an adapter's comparison is used, and its answer where none is stored", async () => {
  const cwd = project({ 'input1.json': '[]', run: sh('echo " false "') });
  const report = await graded(cwd, 'run . --adapter welcometo/player-state -- ./run');
  expect(verdicts(report)).toEqual({ input1: 'pass' });
});

test('a program gets UTF-8, however the test was saved', async () => {
  const cwd = project({
    'RunDiplomacy1.in': Buffer.from('\uFEFFA Málaga Hold\n', 'utf16le'),
    run: sh('cut -d" " -f1,2'),
  });
  expect((await graded(cwd, 'run . -- ./run')).summary.passed).toBe(1);
});

test("a plugin's task is graded like any other", async () => {
  const plugin = ['--plugin', join(examples, 'plugin/nim.js')];
  const { adapters } = await import(plugin[1]);
  const solver = ['node', arbiterBin, ...plugin, ...adapters[0].id.split('/')];
  const call = ['run', 'plugin/tests', ...plugin, '--'];
  expect((await graded(examples, [...call, ...solver])).summary).toMatchObject({ passed: 4 });
  expect((await graded(examples, [...call, 'cat'])).summary).toMatchObject({ failed: 4 });
});

test("a judge that throws is the grader's error, never a pass", async () => {
  const cwd = project({
    't.in': '',
    'plugin.mjs': `export const adapters = [{ id: 'a/b', description: '', solve: () => '',
      judge() { throw new Error('oops'); } }];`,
  });
  expect(await graded(cwd, 'run . --plugin ./plugin.mjs --adapter a/b -- cat')).toMatchObject({
    status: 2,
    cases: [{ verdict: 'grader-error', message: 'oops' }],
  });
});

test('cases run side by side', async () => {
  const run = sh(
    'touch "started $$"; until [ $(ls started* | wc -l) = 3 ]; do sleep .02; done; cat',
  );
  const cwd = project({ ...echoTests(3), run });
  expect((await graded(cwd, 'run tests --jobs 3 --sandbox none -- ./run')).summary.passed).toBe(3);
});

describe('on the terminal', () => {
  test('a wrong answer shows its input, a diff, why, and a command that reproduces it', async () => {
    const cwd = project({
      "it's/RunDiplomacy1.in": ORDERS,
      run: sh(`printf '${FATES}' | sed "$1"`),
    });
    const { stdout, status } = await grader(cwd, ['run', '.', '--', './run', 's/B .*/B [dead]/']);
    expect(status).toBe(1);
    expect(stdout).toContain(`\
✗ it's/RunDiplomacy1: wrong-answer: line 2: expected "B Madrid", got "B [dead]"
  input
    A Madrid Hold
    B Paris Move Madrid
    C Oslo Support B
  diff (- expected, + printed)
      A [dead]
    - B Madrid
    + B [dead]
      C Oslo
  why
    Battle in Madrid`);
    const [, command] = /to reproduce\n +(.*)/.exec(stdout);
    expect(execSync(command, { cwd, encoding: 'utf8' })).toBe('A [dead]\nB [dead]\nC Oslo\n');
  });

  test('a crash shows both ends of its traceback, and cannot steer the terminal', async () => {
    const run = sh('(printf "first\\033[2J\\n"; seq 100000; echo last) >&2; exit 1');
    const { stdout } = await grader(project({ ...echoTests(1), run }), 'run tests -- ./run');
    expect(stdout).toMatch(/standard error\n +first\\x1b\[2J\n[^]*left out[^]*\n +last\n/);
    expect(stdout.length).toBeLessThan(2000);
  });

  test('a failed build is shown once, and leaves the folder alone', async () => {
    const cwd = project(echoTests(3));
    const build = ['--build', 'touch made; echo no rule >&2; false'];
    const { stdout } = await grader(cwd, ['run', 'tests', ...build, '--', './made']);
    expect(stdout.match(/build log\n +no rule/g)).toHaveLength(1);
    expect(stdout).toContain('3 cases: 0 passed, 3 failed');
    expect(existsSync(join(cwd, 'made'))).toBe(false);
  });

  test('after ten failures, each gets a line', async () => {
    const { stdout } = await grader(project(echoTests(12)), 'run tests -- true');
    expect([/✗/g, /to reproduce/g].map((mark) => stdout.match(mark).length)).toEqual([12, 10]);
  });

  test('colour and the progress bar appear only there', async () => {
    const cwd = project(echoTests(2));
    const env = { PATH: process.env.PATH };
    const shown = await grader(cwd, 'run tests -- cat', { isTerminal: true, env });
    expect(shown.stderr).toMatch(/grading .* left/);
    expect(shown.stdout).toContain('\x1b[32m2 passed');
    const piped = await grader(cwd, 'run tests -- cat', { env });
    expect(piped.stderr).toBe('');
    expect(piped.stdout).not.toContain('\x1b');
  });
});

test('a report can go to a file, while the terminal still gets its own', async () => {
  const cwd = project(echoTests(2));
  const { stdout } = await grader(
    cwd,
    'run tests --only t2 --reporter json=out/report.json -- cat',
  );
  expect(stdout).toContain('1 case: 1 passed');
  expect(readdirSync(join(cwd, 'out'))).toEqual(['report.json']);
  expect(verdicts(JSON.parse(readFileSync(join(cwd, 'out/report.json'))))).toEqual({ t2: 'pass' });
});

test.each([
  ['run missing -- cat', 'missing: no such file or folder'],
  ['run empty -- cat', 'empty: there is no test in it'],
  ['run tests', 'there is no command to grade'],
  ['run tests -- no-such-command', 'no-such-command: command not found'],
  ['run tests -- ./missing', './missing: no such file'],
  ['run tests -- empty/text', 'it is not executable'],
  [['run', 'tests', '--', 'node dir/solve.js'], 'without quotes'],
  ['run tests --only t7 -- cat', 'no test is called "t7"'],
  ['run tests --adapter a/b -- cat', 'choose from diplomacy/solve'],
  ['run tests --time-limit 0 -- cat', 'a number above 0'],
  ['run tests --jobs many -- cat', 'a whole number'],
  ['run tests --env 1=2 -- cat', 'NAME=VALUE'],
  ['run tests --expose missing -- cat', '--expose missing: no such file'],
  ['run tests --reporter toString -- cat', 'Choose from terminal, json'],
  ['run tests --reporter json --reporter terminal -- cat', 'both write to standard output'],
  ['run tests --reporter json=tests -- cat', 'tests: it is a folder'],
])('%s is a wrong call', async (call, message) => {
  expect(await grader(project({ ...echoTests(1), 'empty/text': '' }), call)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test("--watch grades again after each edit, but not for ever over the program's own files", async () => {
  const cwd = project({ ...echoTests(1), run: sh('echo $$ > log') });
  const args = [graderBin, ...'run tests --watch --sandbox none -- ./run'.split(' ')];
  const watcher = spawn(process.execPath, args, { cwd });
  onTestFinished(() => void watcher.kill());
  let printed = '';
  for (const stream of [watcher.stdout, watcher.stderr])
    stream.on('data', (text) => (printed += text));
  const idleAfter = (tally) => until(() => new RegExp(`${tally}.*\nWatching.*\n$`).test(printed));

  await idleAfter('1 case: 0 passed');
  writeFileSync(join(cwd, 'run'), sh('cat'));
  await idleAfter('1 case: 1 passed');
  writeFileSync(join(cwd, 'tests/t2.out'), '');
  writeFileSync(join(cwd, 'tests/t2.in'), '');
  await idleAfter('2 cases: 2 passed');
  expect(watcher.exitCode).toBe(null);
});

test('--watch is not started again by its own report', async () => {
  const cwd = project({ ...echoTests(1), run: sh('true') });
  const log = join(cwd, 'printed.txt');
  const descriptor = openSync(log, 'a');
  const args = [graderBin, ...'run tests --watch -- ./run'.split(' ')];
  const watcher = spawn(process.execPath, args, { cwd, stdio: ['ignore', descriptor, descriptor] });
  onTestFinished(() => void watcher.kill());
  const printed = () => readFileSync(log, 'utf8');

  await until(() => printed().includes('Watching'));
  writeFileSync(join(cwd, 'run'), sh('cat'));
  await until(() => /1 passed.*\nWatching/.test(printed()));
  expect(printed().match(/0 passed/g)).toHaveLength(1);
});
