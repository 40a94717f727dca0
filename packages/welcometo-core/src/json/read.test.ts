import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { gameJson, sheetJson } from '../../test/sketch.js';
import {
  EMPTY_SHEET,
  formatGameState,
  formatPlayerState,
  parseGameState,
  parsePlayerState,
  readGameState,
  readPlayerState,
  readStates,
} from '../index.js';

const [SHEET, GAME] = [sheetJson(), gameJson()].map((json) => JSON.stringify(json));
const reasons = ({ problems = [] }) =>
  problems.map(({ code, pointer }) => `${code} ${pointer}`.trim());
const HUGE = '1234567890'.repeat(6);

describe('the grammar', () => {
  test.each([
    ['"temps":0', '"temps":-0', []],
    ['"temps":0', '"temps":99,"temps":1', []],
    ['"temps":0', '"temps":0.0', ['decimal-number /temps']],
    ['"temps":0', '"temps":1e0', ['decimal-number /temps']],
    ['"temps":0', '"temps":1e400', ['decimal-number /temps']],
    ['"temps":0', '"temps":-1.5', ['decimal-number /temps']],
    ['"temps":0', '"temps":-1', ['negative-number /temps']],
    ['"temps":0', `"temps":-${HUGE}`, ['negative-number /temps']],
    ['"temps":0', `"temps":${HUGE.repeat(9)}`, ['temp-limit /temps']],
    ['"temps":0', '"temps":true', ['wrong-type /temps']],
    ['"temps":0', '"Temps":0', ['missing-key', 'extra-key /Temps']],
    ['"temps":0', '"temps":0,"a/b":0', ['extra-key /a~1b']],
    ['"temps":0', '"temps":0,"__proto__":0', ['extra-key /__proto__']],
    ['"blank","blank","blank"', '"blank","blank"', ['wrong-length /city-plan-score']],
    ['"blank","blank","blank"', '"blank","Blank",0', ['wrong-value /city-plan-score/1']],
    [
      '"blank",false',
      '[false,"blank",false]',
      [
        'wrong-length /streets/0/homes/0',
        'wrong-type /streets/0/homes/0/0',
        'wrong-value /streets/0/homes/0/1',
        'wrong-type /streets/0/homes/1',
      ],
    ],
    ['[false,"blank",false]', '[0,"blank",false]', ['wrong-type /streets/0/homes/2/0']],
    [
      '[false,"blank",false]',
      '[false,["blank","bis"],false]',
      ['wrong-type /streets/0/homes/2/1/0'],
    ],
    ['[false,"blank",false],', '', ['street-length /streets/0/homes']],
  ])('a player state with %s as %s', (from, to, expected) => {
    expect(reasons(readPlayerState(SHEET.replace(from, to)))).toEqual(expected);
  });

  test.each([
    ['[5,', '[14.9999999999999999,', ['decimal-number /construction-cards/0/0']],
    ['"position":1', '"position":1.0', ['wrong-value /city-plans/0/position']],
    ['"position":1', '"position":4', ['wrong-value /city-plans/0/position']],
    ['"temp"]', '"Temp"]', ['wrong-value /effects/2']],
    ['[6,6]', '[6,2.0]', ['decimal-number /city-plans/0/criteria/1']],
    ['[6,6]', '"8 temps"', ['wrong-value /city-plans/0/criteria']],
    ['[6,6]', '["all houses"]', ['wrong-length /city-plans/0/criteria']],
    ['[6,6]', `[${HUGE}1,${HUGE}0]`, ['falling-sizes /city-plans/0/criteria/1']],
    ['[6,6]', `[${'1,'.repeat(99)}null]`, ['wrong-type /city-plans/0/criteria/99']],
  ])('a game state with %s changed (case %#)', (from, to, expected) => {
    expect(reasons(readGameState(GAME.replace(from, to), { variant: 'advanced' }))).toEqual(
      expected,
    );
  });

  test('a number is quoted as it was written', () => {
    const [problem] = readPlayerState(SHEET.replace('"temps":0', '"temps":1.50')).problems;
    expect(problem.message).toBe('expected a natural, got 1.50');
  });

  test('a misshapen part does not hide the broken rules of other parts', () => {
    const sheet = { ...sheetJson('4 3 / 2b', { parks: [-1], temps: 12 }), refusals: null };
    expect(reasons(readPlayerState(JSON.stringify(sheet))).sort()).toEqual([
      'house-order /streets/0/homes/2/1',
      'lone-bis /streets/1/homes/0',
      'negative-number /streets/0/parks',
      'temp-limit /temps',
      'wrong-type /refusals',
    ]);
    const game = gameJson('0 bis, 1 bis, 2 park', { positions: [2, 2, 3] });
    expect(reasons(readGameState(JSON.stringify(game)))).toEqual([
      'wrong-value /effects/2',
      'repeated-position /city-plans/1/position',
      'card-number /construction-cards/0/0',
    ]);
  });

  test('the schemas work for any reader of them', () => {
    const schema = (name) =>
      JSON.parse(readFileSync(new URL(`../../schemas/${name}.schema.json`, import.meta.url)));
    const ajv = new Ajv({ strict: false });
    const answers = ['player-state', 'game-state']
      .map(schema)
      .map((one) => ajv.compile(one))
      .map((accepts) => [accepts(sheetJson()), accepts(gameJson())]);
    expect(answers).toEqual([
      [true, false],
      [false, true],
    ]);
  });
});

describe('the round trip', () => {
  test.each(['999999999999999', '1000000000000000', '9007199254740991', '9007199254740993', HUGE])(
    'keeps %s',
    (digits) => {
      const sheet = SHEET.replace('"blank"', digits);
      const game = GAME.replace('"score1":8', `"score1":${digits}`).replace('6,6', `6,${digits}`);
      expect(formatPlayerState(parsePlayerState(sheet))).toBe(sheet);
      expect(formatGameState(parseGameState(game))).toBe(game);
    },
  );

  test('goes through a model of its own, which is frozen', () => {
    const sheet = parsePlayerState(JSON.stringify(sheetJson('1 | 3b* 3*p')));
    expect(sheet.streets[0].sites.slice(1, 4)).toEqual([
      { kind: 'bis', number: 3, used: true },
      { kind: 'plain', number: 3, used: true },
      { kind: 'blank' },
    ]);
    expect(sheet.streets[0].fences.map(Number).join('')).toBe('11000000001');
    expect(sheet.streets[0].pools).toEqual([2]);
    const isFrozen = (value) =>
      Object.isFrozen(value) &&
      (typeof value !== 'object' || Object.values(value ?? {}).every(isFrozen));
    expect([sheet, EMPTY_SHEET, parseGameState(GAME)].map(isFrozen)).toEqual([true, true, true]);
  });

  test('ignores a byte-order mark, spacing, key order and what follows', () => {
    const reversed = Object.fromEntries(Object.entries(sheetJson()).reverse());
    const text = `\uFEFF${JSON.stringify(reversed, null, '\t').replaceAll('\n', '\r\n')} false`;
    expect(formatPlayerState(parsePlayerState(text))).toBe(SHEET);
  });
});

describe('hostile input', () => {
  test.each([
    ['a million nested arrays', '['.repeat(1e6) + ']'.repeat(1e6)],
    [
      'deep nesting in a field',
      SHEET.replace('"blank",false', `${'['.repeat(2e5)}0.5${']'.repeat(2e5)},false`),
    ],
    ['many bad items', SHEET.replace('"blank",false,', `"blank",false,${'0,'.repeat(5e5)}`)],
    [
      'many bad houses',
      SHEET.replace('"blank",false,', `"blank",false,${'[true,99,true],'.repeat(5e4)}`),
    ],
    [
      'many keys',
      SHEET.replace('{', `{${Array.from({ length: 5e4 }, (_, key) => `"k${key}":0,`).join('')}`),
    ],
  ])('%s gets a short list of true reasons', (_, text) => {
    const { problems } = readPlayerState(text);
    expect(problems.length).toBeGreaterThan(0);
    expect(problems.length).toBeLessThanOrEqual(100);
    expect(problems.filter(({ code }) => code === 'missing-key')).toEqual([]);
  });

  test('any JSON in any place is refused with a reason, or comes back the same', () => {
    const graft = (value, [step, ...rest], junk) => {
      const keys = Object.keys(typeof value === 'object' ? value : {});
      if (step === undefined || keys.length === 0) return junk;
      const key = keys[step % keys.length];
      return Object.assign(value, { [key]: graft(value[key], rest, junk) });
    };
    const junk = fc.oneof(fc.jsonValue(), fc.nat(20), fc.boolean());
    fc.assert(
      fc.property(
        fc.boolean(),
        fc.array(fc.nat(), { maxLength: 6 }),
        junk,
        (isSheet, path, part) => {
          const [json, read, format] = isSheet
            ? [sheetJson('1 1b | 4p'), readPlayerState, formatPlayerState]
            : [gameJson(), readGameState, formatGameState];
          const text = JSON.stringify(graft(json, path, part));
          const reading = read(text);
          if (reading.ok) expect(format(reading.value)).toBe(text);
          else expect(reading.problems[0].message).not.toMatch(/^$|expected undefined/);
        },
      ),
      { numRuns: 3000 },
    );
  });
});

describe('several values', () => {
  test('come in an array or an object, and their pointers say which', () => {
    expect(readStates(`[${SHEET},[1,${HUGE}]]`, ['player-state', 'naturals']).value).toEqual([
      EMPTY_SHEET,
      [1, BigInt(HUGE)],
    ]);
    expect(
      reasons(readStates(`{"a":${GAME},"b":[0.0]}`, { a: 'game-state', b: 'naturals' })),
    ).toEqual(['decimal-number /b/0']);
  });

  test.each(['[[]]', '[[],[],[]]', '{"0":[],"1":[]}', 'null'])('are not %s', (text) => {
    expect(reasons(readStates(text, ['naturals', 'naturals']))).toEqual(['wrong-type']);
  });
});

test('a broken contract is a typed error', () => {
  expect(() => parsePlayerState('{\n  oops')).toThrow(
    /^invalid player state: line 2, column 3: not JSON/,
  );
  expect(() => parseGameState('{}')).toThrow(expect.objectContaining({ name: 'RuleError' }));
  expect(() => readPlayerState(sheetJson())).toThrow(TypeError);
  expect(() => readPlayerState(SHEET, 'advanced')).toThrow(TypeError);
  expect(() => formatPlayerState(sheetJson())).toThrow('expected a Sheet');
  expect(() => formatGameState(gameJson())).toThrow('expected a GameState');
});
