import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { graded, grader, project } from '../helpers.js';
import { NIM, pairs, sumPlugin } from './tasks.js';

const PLUGIN = { 'sum.mjs': sumPlugin('generate', 'mutants') };
const AUDIT = 'audit t --plugin ./sum.mjs --strength';
const GENERATE = 'generate --plugin ./sum.mjs --adapter test/sum --out t';

const contents = (folder) =>
  Object.fromEntries(readdirSync(folder).map((f) => [f, readFileSync(join(folder, f), 'utf8')]));

describe('audit --strength', () => {
  const tests = pairs({
    't/sum1': ['1 2', 3],
    't/sum2': ['7', 7],
    't/sum3': ['7 1', 8],
    't/sum4': ['7', 7],
  });

  test('names the survivors, and the tests that add nothing', async () => {
    const folder = project({ ...PLUGIN, ...tests });
    const { status, strength } = await graded(folder, AUDIT);
    expect(status).toBe(0);
    expect(strength).toEqual([
      {
        adapter: 'test/sum',
        caught: 1,
        total: 2,
        mutants: [
          { id: 'three-only', description: 'adds only three numbers', caughtBy: [] },
          { id: 'no-sevens', description: 'skips each 7', caughtBy: ['sum2', 'sum3', 'sum4'] },
        ],
        redundant: [
          { name: 'sum1', reason: 'it catches no mutant' },
          { name: 'sum3', reason: 'other tests catch all that it does' },
          { name: 'sum4', reason: 'it has the same input as sum2' },
        ],
      },
    ]);
    const { stdout } = await grader(folder, AUDIT);
    expect(stdout).toMatch(/pass every test\n.*\n {2}three-only +adds only three numbers\n\n/);
    expect(stdout).toContain('1 of 2 (50%)');
  });

  test('gives a wrong test no credit', async () => {
    const folder = project({ ...PLUGIN, ...pairs({ 't/sum1': ['7 7 7 7', 27] }) });
    expect(await graded(folder, AUDIT)).toMatchObject({ status: 1, strength: [{ caught: 0 }] });
  });

  test('judges a mutant by the rules where there are several right answers', async () => {
    const mutants = `mutants: () => [{ id: 'other', description: 'pads', solve: (input) => '0' + sum(read(input)) }]`;
    const judge = 'judge: ({ output, expected }) => ({ ok: +output === +expected, message: "no" })';
    const folder = project({ 'sum.mjs': sumPlugin(mutants, judge), ...tests });
    expect((await graded(folder, AUDIT)).strength).toMatchObject([{ caught: 0, total: 1 }]);
  });

  test.each([
    ['generate', /test\/sum has no mutants[^]*mutants hook/],
    ['mutants: () => [{ id: "a" }]', /failed in its mutants hook: each mutant needs/],
  ])('refuses a plugin with only "%s"', async (hook, message) => {
    const result = await grader(project({ 'sum.mjs': sumPlugin(hook), ...tests }), AUDIT);
    expect(result).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
  });
});

describe('generate', () => {
  test.each([
    ['diplomacy/solve', 5, 'RunDiplomacy5.in', 'RunDiplomacy5.out'],
    ['welcometo/game-state', 40, 'input40.json', 'output40.json'],
    ['nim/move', 3, 'nim3.in', 'nim3.out'],
  ])('writes a sound suite for %s that catches every mutant', async (id, count, ...last) => {
    const folder = project({});
    const task = ['--plugin', NIM, '--adapter', id];
    const made = await grader(folder, ['generate', ...task, '--count', `${count}`, '--out', 't']);
    expect(made).toMatchObject({ status: 0, stderr: '' });
    const files = readdirSync(join(folder, 't'));
    expect([files.length, files]).toEqual([2 * count, expect.arrayContaining(last)]);
    const { summary, warnings, strength } = await graded(folder, [
      'audit',
      't',
      ...task,
      '--strength',
    ]);
    expect([summary.passed, warnings]).toEqual([count, []]);
    expect(strength[0].mutants.filter(({ caughtBy }) => caughtBy.length === 0)).toEqual([]);
  });

  test('depends on the seed alone, and adds to a folder without repeating or replacing', async () => {
    const [one, two] = [project(PLUGIN), project(PLUGIN)];
    for (const folder of [one, two, two]) await grader(folder, `${GENERATE} --count 4 --seed 5`);
    const [once, twice] = [one, two].map((folder) => contents(join(folder, 't')));
    expect(twice).toMatchObject(once);
    const inputs = Object.entries(twice).filter(([name]) => name.endsWith('.in'));
    expect(new Set(inputs.map(([, text]) => text)).size).toBe(8);
  });

  test('says what count it takes, where the one given is too low', async () => {
    const apart = `generate: (fc) => fc.constantFrom('7', '1 1 1 1')`;
    const folder = project({ 'sum.mjs': sumPlugin('mutants', apart) });
    expect(await grader(folder, `${GENERATE} --count 1`)).toEqual({
      status: 1,
      stdout: 'Wrote 1 test to t, catching 1 of 2 mutants.\n',
      stderr: expect.stringMatching(/--count 2 .*\n {2}a program that adds only three numbers\n$/),
    });
  });

  test.each([
    [['generate'], 0, 'has no mutants'],
    [['mutants', 'generate: (fc) => fc.constantFrom("1", "2")'], 1, 'no generated input catches'],
    [['mutants'], 2, 'cannot generate inputs'],
  ])('does what it can with the hooks %j', async (hooks, status, message) => {
    const result = await grader(project({ 'sum.mjs': sumPlugin(...hooks) }), GENERATE);
    expect(result).toMatchObject({ status, stderr: expect.stringContaining(message) });
  });

  test('promises no count for a mutant that no input catches', async () => {
    const mutants = `mutants: () => ['1', '2', '3'].map((n) => ({ id: n, description: 'trips on ' + n, solve: (input) => (input === n ? '' : input) }))`;
    const folder = project({
      'sum.mjs': sumPlugin(mutants, `generate: (fc) => fc.constantFrom('1', '2')`),
    });
    expect((await grader(folder, `${GENERATE} --count 1`)).stderr).toMatch(
      /--count 2 .*\n.*trips on [12]\n.*no generated input.*\n.*trips on 3\n$/,
    );
  });
});
