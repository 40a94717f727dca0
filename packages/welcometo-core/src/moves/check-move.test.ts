import { describe, expect, test } from 'vitest';
import { gameJson, sheetJson } from '../../test/sketch.js';
import {
  applyMove,
  checkMove,
  legalMoves,
  formatPlayerState,
  parseGameState,
  readPlayerState,
} from '../index.js';

const variant = 'advanced';
/** A sketch, or a sketch and its counters. It may be invalid. */
function sheet(sketch) {
  const reading = readPlayerState(JSON.stringify(sheetJson(...[sketch].flat())), { variant });
  return reading.value ?? reading.draft;
}

/** The checker's verdict, which the list of moves and `applyMove` must share. */
function expectVerdict(game, before, after, expected) {
  const turn = {
    game: parseGameState(JSON.stringify(game), { variant }),
    sheet: sheet(before),
    variant,
  };
  const verdict = checkMove(turn, sheet(after));
  expect((verdict.problems ?? []).map(({ code }) => code).join(' ')).toBe(expected);
  if (verdict.ok) expect(applyMove(turn, verdict.move)).toEqual(sheet(after));
  return turn;
}

const agents = (...counts) => ({ agents: [0, 0, 0, 0, 0, 0].map((_, at) => counts[at] ?? 0) });
/** Only 6 and 7 fit, on one site. */
const TIGHT = '1 2 3 4 | 5 _ 8 9 10 11 / 17 / 17';

test.each([
  ['surveyor', '', '5', ''],
  ['surveyor', '', '6', 'wrong-number'],
  ['surveyor', '7', '7 5', 'house-order'],
  ['surveyor', '', '5 9', 'two-houses'],
  ['surveyor', '3', '4 5', 'site-changed'],
  ['surveyor', '3 3b', '3b 3 5', 'site-changed site-changed'],
  ['surveyor', '3 |', '3 5', 'fence-removed'],
  ['surveyor', '3*', '3 5', 'use-cleared'],
  ['surveyor', '_ _ 3p', '_ _ 3 5', 'mark-erased'],
  ['surveyor', ['', { temps: 1 }], '5', 'mark-erased'],
  ['surveyor', '', ['5', { refusals: 1 }], 'refusal-with-house'],
  ['surveyor', ['', { refusals: 3 }], ['5', { refusals: 3 }], ''],
  ['surveyor', '', '5 / _ |', ''],
  ['surveyor', '', '5 | _ |', 'effect-repeated'],
  ['surveyor', '1* 2*', '1* | 2* 5', 'fence-splits-plan'],
  ['surveyor', '1* 2', '1* | 2 5', ''],
  ['surveyor', '', ['5', { parks: [1] }], 'wrong-effect'],
  ['surveyor', '', ['5 |', agents(1)], 'two-effects'],
  ['agent', '', ['5', agents(0, 1)], ''],
  ['agent', '', ['5', agents(0, 2)], 'effect-repeated'],
  ['agent', ['', agents(1)], ['5', agents(0, 1)], 'mark-erased'],
  ['landscaper', '', ['5', { parks: [1] }], ''],
  ['landscaper', '/ 1', ['5 / 1', { parks: [0, 1] }], 'park-elsewhere'],
  ['pool', '', '_ _ 5p', ''],
  ['pool', '_ _ 3', '_ _ 3p 5', 'pool-elsewhere'],
  ['temp', '', ['5', { temps: 1 }], ''],
  ['temp', '', ['3', { temps: 1 }], ''],
  ['temp', '', ['7', { temps: 1 }], ''],
  ['temp', '', ['8', { temps: 1 }], 'temp-too-far'],
  ['temp', ['', { temps: 11 }], ['6', { temps: 11 }], 'temp-unmarked'],
  ['bis', '', '5b 5', ''],
  ['bis', '/ 1 1b', '5 / 1 1b 1b', ''],
  ['bis', '', '5b 5 5b', 'effect-repeated'],
  ['bis', '', '', 'refusal-count'],
  ['bis', '', ['', { refusals: 1 }], 'refusal-with-room'],
  ['temp', TIGHT, [TIGHT, { refusals: 1 }], ''],
  ['temp', TIGHT, [TIGHT, { refusals: 2 }], 'refusal-count'],
  ['temp', TIGHT, [TIGHT, { refusals: 1, temps: 1 }], 'refusal-with-effect'],
  ['bis', TIGHT, [`${TIGHT} _ | R |`, { refusals: 1 }], ''],
  ['bis', TIGHT, `${TIGHT} _ | R |`, 'roundabout-alone'],
  ['bis', TIGHT, `${TIGHT} | R | 5`, ''],
  ['bis', '', '5 | R | R |', 'two-roundabouts'],
  ['bis', '', '5 | R | _ |', 'wrong-effect'],
  ['surveyor', '', '5 | R | _ |', ''],
  ['bis', '4 _ 6 / 17 / 17', ['4 | R | 6 / 17 / 17', { refusals: 1 }], 'refusal-with-room'],
])('with 5 and %s, %j to %j: %j', (effect, before, after, expected) => {
  expectVerdict(gameJson(`5 ${effect}, 9 agent, 9 agent`), before, after, expected);
});

describe('a city plan', () => {
  const first = { plans: [8] };
  const [ROW, USED] = ['1 2 3 4 5 6 7 8 9 10', '1* 2* 3* 4* 5* 6* 7* 8* 9* 10*'];
  const ends = (mark) =>
    [10, 11, 12].map((sites) => `1${mark} ${'_ '.repeat(sites - 2)}15${mark}`).join(' / ');
  const POOLS = ['_ _ 1p _ _ _ 2p 3p', '1p 2 _ 3p _ _ _ 4p'];
  const gardens = (plans) => ({ parks: [3, 4], plans });

  test.each([
    [[[1, 2]], '1 | 2 _ |', ['1* | 2* 5* |', first], ''],
    [[[1, 1]], '1 _ |', ['1* | 5* |', first], ''],
    [[[1]], '1 |', '1 | 5', ''],
    [[[1]], '1 |', ['1* | 5', { plans: [4] }], 'wrong-plan-score'],
    [[[1]], ['1* |', first], '1* | 5', 'wrong-plan-score'],
    [[[1]], '1 |', '1* | 5', 'spare-estate'],
    [[[1]], '1 | 2', ['1* | 2* 5', first], 'partial-estate'],
    [[[1]], '1* |', ['1* | 5', first], 'missing-estate'],
    [[[2]], '1* 2 |', ['1* 2* | 5', first], 'partial-estate missing-estate'],
    [[[1], [1]], '1 |', ['1* | 5', { plans: [8, 10] }], 'missing-estate'],
    [[[1], [1]], '1 | 2 |', ['1* | 2* | 5', { plans: [8, 10] }], ''],
    [[[1]], ['1* | 2 |', { plans: [4] }], ['1* | 2* | 5', first], ''],
    [[[]], '', ['5', first], ''],
    [[[0]], '', ['5', first], 'missing-estate'],
    [[[4]], TIGHT, [TIGHT.replace('1 2 3 4', '1* 2* 3* 4*'), { ...first, refusals: 1 }], ''],
    [[['all houses', 0]], ROW, [`${USED} / 5`, first], ''],
    [[['all houses', 0]], ROW.replace('1', '1*'), [`${USED} / 5`, first], 'criterion-unmet'],
    [[['all houses', 0], [10]], ROW, [`${USED} / 5`, { plans: [8, 10] }], 'missing-estate'],
    [['end houses'], ends(''), [ends('*').replace('_', '5'), first], ''],
    [['7 temps'], ['', { temps: 7 }], ['5', { ...first, temps: 7 }], ''],
    [['7 temps'], ['', { temps: 6 }], ['5', { ...first, temps: 6 }], 'criterion-unmet'],
    [['5 bis'], '1 1b 1b 1b 1b 1b', ['1 1b 1b 1b 1b 1b 5', first], ''],
    [['5 bis'], '1 1b 1b 1b 1b / 1 1b', ['1 1b 1b 1b 1b 5 / 1 1b', first], 'criterion-unmet'],
    ...[
      ['two streets all parks', '', ''],
      ['two streets all pools', '', ''],
      [['all pools all parks', 1], '', ''],
      [['all pools all parks', 2], '', 'criterion-unmet'],
      ['all pools all parks one roundabout', '| R |', ''],
      ['all pools all parks one roundabout', '', 'criterion-unmet'],
    ].map(([criteria, extra, expected]) => [
      [[6], criteria],
      [`${POOLS.join(' / ')} ${extra}`, gardens([])],
      [`${POOLS.join(' / ')} ${extra} / 5`, gardens([null, 10])],
      expected,
    ]),
    [
      [[6], 'two streets all parks'],
      [POOLS[0], { parks: [3] }],
      [`${POOLS[0]} 5`, { parks: [3], plans: [null, 10] }],
      'criterion-unmet',
    ],
    [
      [[6], 'two streets all pools'],
      POOLS[0],
      [`${POOLS[0]} 5`, { plans: [null, 10] }],
      'criterion-unmet',
    ],
  ])('%j, %j to %j: %j', (criteria, before, after, expected) => {
    const turn = expectVerdict(
      gameJson('5 surveyor, 9 agent, 9 agent', { criteria }),
      before,
      after,
      expected,
    );
    const wanted = formatPlayerState(sheet(after));
    let isListed = false;
    for (const move of legalMoves(turn)) {
      if (move.roundabout) break;
      // Only a claim, or the first row's plain move, could give these sheets.
      if (move.claims || !move.use)
        isListed ||= formatPlayerState(applyMove(turn, move)) === wanted;
    }
    expect(isListed).toBe(expected === '');
  });

  test('goes by its index, not its position, and gives less once it is won', () => {
    const game = gameJson('5 bis, 9 bis, 9 bis', {
      criteria: [[1]],
      positions: [3, 1, 2],
      won: [0],
    });
    expectVerdict(game, '1 |', ['1* | 5', { plans: [4] }], '');
    expectVerdict(game, '1 |', ['1* | 5', { plans: [8] }], 'wrong-plan-score');
  });
});
