import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '@proj/tooling/testing';
import { describe, expect, test } from 'vitest';
import { gameJson, sheetJson } from '../../../welcometo-core/test/sketch.js';
import { adapters, presets } from './index.js';

const adapterOf = (task) => adapters.find(({ id }) => id === `welcometo/${task}`);
const text = (value) => (typeof value === 'string' ? value : JSON.stringify(value));
const solve = (task, input) => adapterOf(task).solve(text(input), {});
const explain = (task, input, output) => adapterOf(task).explain({ input: text(input), output });

const game = gameJson('5 surveyor, 8 agent, 11 temp');
const stuck = (refusals) => sheetJson('0 1 2 3 4 12 13 14 15 16 / 17 / 17', { refusals });

describe.each([
  ['3.1', 'player-state', 20],
  ['3.2', 'game-state', 10],
])('the examples of part %s', (part, task, count) => {
  const folder = join(root, 'examples/welcometo/Deliverables/3', part);
  const read = (name) => readFileSync(join(folder, name), 'utf8');

  test('are right, and half are valid', async () => {
    const names = readdirSync(folder).filter((name) => name.startsWith('input'));
    const outputs = names.map((name) => read(name.replace('input', 'output')));
    for (const [index, name] of names.entries()) {
      const attempt = { output: outputs[index], expected: await solve(task, read(name)) };
      expect(await adapterOf(task).judge(attempt), name).toEqual({ ok: true });
    }
    expect([names.length, outputs.filter((o) => o === 'false\n').length]).toEqual([
      count,
      count / 2,
    ]);
  });
});

test.each([
  ['player-state', sheetJson('| R |'), 'false'],
  ['advanced-player-state', sheetJson('| R |'), text(sheetJson('| R |'))],
  ['game-state', 'null', 'false'],
  ['check-move', [game, sheetJson(), sheetJson('5')], 'true'],
  ['check-move', [game, sheetJson(), sheetJson('6')], 'false'],
  ['check-move', [game, sheetJson('9 2'), sheetJson('9 2 / 5')], 'false'],
  ['check-move', [7, sheetJson(), sheetJson('5')], 'false'],
  ['move', [game, stuck(1)], text(stuck(2))],
  ['score', [sheetJson('', { refusals: 3, temps: 1 }), [2, 2]], '-1'],
  ['advanced-score', [sheetJson('R | 1 |'), []], '-2'],
])('%s answers case %#', async (task, input, answer) => {
  expect(await solve(task, input)).toBe(`${answer}\n`);
});

test.each([
  ['player-state', '{"agents":', 'not JSON: expected a value, but the text ends'],
  [
    'check-move',
    [game, sheetJson()],
    'expected [game-state, player-state, player-state], got an array of 2 items',
  ],
  ['move', [game, sheetJson('9 2')], 'but 2 comes after 9'],
  ['move', [game, stuck(3)], 'there is no legal move'],
  ['score', [sheetJson('R |'), []], 'roundabouts belong to the advanced variant'],
  ['score', [sheetJson(), [-1]], 'expected a natural, got -1'],
])('%s blames the test in case %#', async (task, input, message) => {
  await expect(solve(task, input)).rejects.toMatchObject({
    name: 'InputError',
    message: expect.stringContaining(message),
  });
});

test.each([
  [sheetJson('/ _ _ 8', { agents: [0, 0, 1, 0, 0, 0] }), undefined],
  [sheetJson('/ / 13', { temps: 1 }), undefined],
  [sheetJson('/ / 13'), /^\/streets\/2\/homes\/0: 13 is on no card.*\[temp-unmarked\]$/],
  [sheetJson('5 | R |'), /advanced variant/],
  ['false', /^expected a player state, got false/],
  ['Traceback', /^line 1, column 1: not JSON/],
  ['\n', /no output/],
])('move judges by the rules, in case %#', async (output, message) => {
  const input = text([game, sheetJson()]);
  const attempt = { input, output: text(output), expected: await solve('move', input) };
  expect(await adapterOf('move').judge(attempt)).toEqual(
    message ? { ok: false, message: expect.stringMatching(message) } : { ok: true },
  );
});

test.each([
  ['player-state', sheetJson('9 2', { temps: 12 }), /\/temps: .*\n.*\/streets\/0\/homes\/2\/1: /],
  ['game-state', game, /is a valid game state/],
  [
    'check-move',
    [game, sheetJson(), sheetJson('5 |')],
    /legal: it builds 5 on site 0 of street 0 and puts a fence/,
  ],
  [
    'check-move',
    [game, sheetJson(), sheetJson('8 |')],
    /\/2\/streets\/0\/homes\/2\/0: 8 comes with agent, not surveyor/,
  ],
  [
    'score',
    [sheetJson('1 2 |', { temps: 2 }), [3]],
    /temps +4 {2}2 against 3\nestates +2 {2}1 of size 2 at 2\n[^]*total +6$/,
  ],
])('%s explains case %#', async (task, input, lines) => {
  expect(await explain(task, input)).toMatch(lines);
});

test('move explains the turn, and what is wrong with an answer', async () => {
  const lines = await explain('move', [game, sheetJson()], text(sheetJson('', { refusals: 1 })));
  expect(lines).toMatch(
    /offers 5 with surveyor, 8 with agent and 11 with temp[^]*but 5 fits site 0/,
  );
});

const sheet = [sheetJson(), sheetJson()];
const roundabout = sheetJson('R |');

test.each([
  { path: 'Deliverables/3/3.1', pairs: [sheet], id: 'player-state' },
  { path: 'Deliverables/7/7.1', pairs: [sheet], id: 'advanced-player-state' },
  { path: 'Deliverables/3/3.2', pairs: [[null, false]], id: 'game-state' },
  { path: 'python/3.1/tests', pairs: [[game, game]], id: 'game-state' },
  { path: 'tests', pairs: [sheet, [null, false], [3, false]], id: 'player-state' },
  { path: 'tests', pairs: [[roundabout, false]], id: 'player-state' },
  { path: 'tests', pairs: [[roundabout, roundabout]], id: 'advanced-player-state' },
  { path: 'tests', pairs: [[[game, sheetJson()], sheetJson('5 | R |')]], id: 'advanced-move' },
  { path: 'tests', pairs: [[[game, ...sheet], false]], id: 'check-move' },
  { path: 'tests', pairs: [[[sheetJson(), []], 0]], id: 'score' },
  { path: 'tests', pairs: [sheet, [game, game]], id: undefined },
  { path: 'tests', pairs: [[null, false]], id: undefined },
  { path: 'hw/3.1', file: 't1.in', pairs: [[2, 4]], id: undefined },
  { path: 'score', pairs: [[[1, 2], 3]], id: undefined },
])('the tests in $path are $id (case %#)', async ({ path, file, pairs, id }) => {
  const tests = pairs.map(([input, output]) => ({
    name: file ?? 'input1.json',
    input: text(input),
    expected: text(output),
  }));
  const declared = new Map(Object.entries(presets[0].folders));
  const says = await Promise.all(
    adapters.map((one) => one.recognises({ path: path.split('/'), tests, declared })),
  );
  expect(adapters.filter((_, index) => says[index])).toEqual(id ? [adapterOf(id)] : []);
});
