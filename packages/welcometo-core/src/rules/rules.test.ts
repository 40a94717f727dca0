import { describe, expect, test } from 'vitest';
import { gameJson, sheetJson } from '../../test/sketch.js';
import {
  endingOf,
  parsePlayerState,
  readGameState,
  readPlayerState,
  scoreSheet,
} from '../index.js';

const codes = ({ problems = [] }) => problems.map(({ code }) => code).join(' ');
const sheet = (...sketch) =>
  parsePlayerState(JSON.stringify(sheetJson(...sketch)), { variant: 'advanced' });
const FULL = '1 2 3 4 5 6 7 8 9 10 11 12';

describe('a sheet', () => {
  test.each([
    ['', { agents: [1, 2, 3, 4, 4, 4], refusals: 3, temps: 11, plans: [0, 99] }, ''],
    ['', { agents: [0, 0, 0, 0, 0] }, 'agent-count'],
    ['', { agents: [2, 3, 4, 5, 5, 5] }, Array(6).fill('agent-limit').join(' ')],
    ['', { refusals: 4 }, 'refusal-limit'],
    ['', { temps: 12 }, 'temp-limit'],
    ['0 _ _ 1 17 17b', {}, ''],
    ['18', {}, 'house-number'],
    ['4 _ | 4', {}, 'house-order'],
    ['4 | 4', {}, 'house-order'],
    ['4 4b 4', {}, 'house-order'],
    ['9 / 1 / 1', {}, ''],
    ['4b 4b 4 4b | 5b 5', {}, ''],
    ['4b', {}, 'lone-bis'],
    ['4 _ 4b 4b', {}, 'lone-bis'],
    ['4 5b 6', {}, 'lone-bis'],
    ['4 4b | 4b', {}, 'fenced-bis'],
    ['4b | 4', {}, 'fenced-bis'],
    ['4* 4b 6', {}, ''],
    ['_*', {}, 'used-without-house'],
    ['_ _ 4p / 4p / _ 4p', { parks: [1, 1, 1] }, ''],
    ['_ _ _p', {}, 'pool-without-house'],
    ['_ 4 4bp', {}, 'pool-without-house'],
    [`${FULL} / ${FULL} / ${FULL}`, { parks: [3, 4, 5] }, ''],
    [`${FULL} / ${FULL} / ${FULL}`, { parks: [4, 5, 6] }, 'park-limit park-limit park-limit'],
    ['4 4b / 1 2', { parks: [2] }, 'parks-without-houses'],
  ])('%j with %j: %j', (sketch, counters, expected) => {
    const text = JSON.stringify(sheetJson(sketch, counters));
    for (const variant of ['base', 'advanced'])
      expect(codes(readPlayerState(text, { variant }))).toBe(expected);
  });

  test.each([
    ['9 | R | 1', ''],
    ['R | R | 1', ''],
    ['9 | R | 9b', 'lone-bis'],
    ['9 | R | 2 1', 'house-order'],
    ['9 R | 1', 'unfenced-roundabout'],
    ['R _', 'unfenced-roundabout'],
    ['R* |', 'used-without-house'],
    ['/ Rp |', 'pool-without-house'],
    ['R | / R | / R |', 'roundabout-limit'],
  ])('%j in the advanced variant: %j', (sketch, expected) => {
    const text = JSON.stringify(sheetJson(sketch));
    expect(codes(readPlayerState(text, { variant: 'advanced' }))).toBe(expected);
    expect(codes(readPlayerState(text))).toContain('advanced-only');
  });
});

describe('a game state', () => {
  test.each([
    ['1 bis, 15 bis, 15 bis', { positions: [3, 1, 2], criteria: [[], [0, 0], [7, 99]] }, ''],
    ['0 bis, 16 bis, 1 bis', {}, 'card-number card-number'],
    [undefined, { positions: [3, 1, 3] }, 'repeated-position'],
    [undefined, { criteria: [[1, 10, 9]] }, 'falling-sizes'],
    [
      undefined,
      {
        criteria: [
          ['all houses', 2],
          ['all pools all parks', 1],
        ],
      },
      '',
    ],
    [undefined, { criteria: ['two streets all pools', '5 bis'], positions: [2, 1, 3] }, ''],
    [
      undefined,
      {
        criteria: [
          ['all houses', 1],
          ['all pools all parks', 0],
        ],
      },
      'criterion-street criterion-street',
    ],
    [
      undefined,
      { criteria: ['two streets all parks', [1], 'end houses'] },
      'criterion-position criterion-position',
    ],
  ])('%j with %j: %j', (choices, plans, expected) => {
    expect(
      codes(readGameState(JSON.stringify(gameJson(choices, plans)), { variant: 'advanced' })),
    ).toBe(expected);
  });

  test('of the base game has no named criteria', () => {
    expect(
      codes(readGameState(JSON.stringify(gameJson(undefined, { criteria: ['7 temps'] })))),
    ).toBe('advanced-only');
  });
});

describe('the score', () => {
  test.each([
    ['', {}, [], { total: 0 }],
    ['', { plans: [8, null, 3], refusals: 1 }, [], { plans: 11, total: 11 }],
    ['1 2 3 / 1 2 3 / 1 2 3', { parks: [3, 3, 3] }, [], { parks: 10 + 6 + 6, total: 22 }],
    ['_ _ 1p _ _ _ 2p 3p / 1p', {}, [], { pools: 13, total: 13 }],
    ['', { temps: 0 }, [0], { temps: 0 }],
    ['', { temps: 2 }, [2, 2, 1], { temps: 7 }],
    ['', { temps: 2 }, [5, 5, 5n], { temps: 4 }],
    ['', { temps: 2 }, [3, 4, 4], { temps: 1 }],
    ['', { temps: 2 }, [3, 4, 5, 6], { temps: 0 }],
    ['1 | 2* 3* | 4 _ | 5 5b 6 | 7 8', {}, [], { estates: 1 + 2 + 3 + 2, bis: -1, total: 7 }],
    [
      '1 | 2 3 4 5 6 7 | / 1 2 3 4 5 |',
      { agents: [1, 0, 0, 0, 4, 3] },
      [],
      { estates: 3 + 10 + 10 },
    ],
    ['1 2 3 4 5 6 7 |', {}, [], { estates: 0 }],
    [`1${' 1b'.repeat(9)} / 1 1b`, {}, [], { bis: -28 }],
    ['', { refusals: 2 }, [], { total: -3 }],
    ['', { refusals: 3 }, [], { total: -5 }],
    ['R | 1 | R |', {}, [], { estates: 1, roundabouts: -8, total: -7 }],
  ])('of %j with %j against %s', (sketch, counters, others, expected) => {
    expect(scoreSheet(sheet(sketch, counters), others)).toMatchObject(expected);
  });

  test('is exact at any size', () => {
    const rich = { ...sheet('', { refusals: 3 }), planScores: [10n ** 30n, 1, null] };
    expect(scoreSheet(rich).exactTotal).toBe(`${'9'.repeat(29)}6`);
  });

  test('is only for a valid sheet', () => {
    expect(() => scoreSheet({ ...sheet(), temps: 12 })).toThrow('/temps: a sheet has at most 11');
    expect(() => scoreSheet(sheet(), [-1])).toThrow(TypeError);
  });
});

test.each([
  [`${FULL} / ${FULL} / 1`, { refusals: 2, plans: [8, 4] }, undefined],
  ['', { refusals: 3 }, 'three-refusals'],
  ['', { plans: [8, 0, 4] }, 'all-plans'],
  [`${FULL} / R | ${FULL} / ${FULL}`, {}, 'no-blank-site'],
])('the ending of %j with %j is %s', (sketch, counters, ending) => {
  expect(endingOf(sheet(sketch, counters))).toBe(ending);
});
