import { expect, test } from 'vitest';
import { gameJson, sheetJson } from '../../test/sketch.js';
import { applyMove, describeMove, legalMoves, parseGameState, parsePlayerState } from '../index.js';

function turn(game, sketch, counters, variant = 'base') {
  return {
    game: parseGameState(JSON.stringify(game)),
    sheet: parsePlayerState(JSON.stringify(sheetJson(sketch, counters)), { variant }),
    variant,
  };
}

const STUCK = '17 / 17 / 17';

test.each([
  // 33 sites, each with the effect declined or used in each way.
  ['5 agent', '', {}, 33 * (1 + 6)],
  ['5 agent', '', { agents: [1, 2, 0, 0, 0, 0] }, 33 * (1 + 4)],
  ['5 surveyor', '', {}, 33 * (1 + 9 + 10 + 11)],
  ['5 landscaper', '', {}, 33 * 2],
  ['5 pool', '', {}, 33 + 9],
  ['5 bis', '', {}, 33 + 2 * 30],
  ['5 temp', '', {}, 33 * (1 + 5)],
  ['1 temp', '', {}, 33 * (1 + 4)],
  ['5 temp', '', { temps: 11 }, 33],
  ['5 bis', STUCK, {}, 1],
  ['5 bis', STUCK, { refusals: 3 }, 0],
  ['15 temp', '16 / 17 / 17', {}, 9 + 1],
])('three times %s on %j with %j allows %i moves', (choice, sketch, counters, count) => {
  const game = gameJson([choice, choice, choice].join(', '));
  expect([...legalMoves(turn(game, sketch, counters))]).toHaveLength(count);
});

test('every choice of estates is listed, once', () => {
  const game = gameJson('5 bis, 5 bis, 5 bis', { criteria: [[1, 1], [1]] });
  // Of four single houses: none, any two, any one, or any three for both plans.
  expect([...legalMoves(turn(game, '14 | 15 | 16 | 17 | / 17 / 17'))]).toHaveLength(1 + 6 + 4 + 4);
});

const at = { street: 0, site: 4 };
const build = { kind: 'build', choice: 0, number: 5, at };

test.each([
  [{ ...build, number: 6 }, 'no card gives the number 6'],
  [{ ...build, choice: 1 }, 'choice 1 does not give that number and effect'],
  [{ ...build, at: { street: 0, site: 10 } }, 'a site that the sheet does not have'],
  [{ ...build, at: { street: 0, site: 0 } }, '1 has become 5'],
  [{ ...build, number: 5.5 }, 'a house number is a natural'],
  [{ ...build, use: { effect: 'surveyor', leftOf: { street: 0, site: 1 } } }, 'changes nothing'],
  [{ ...build, use: { effect: 'pool' } }, 'not on a pool site'],
  [{ ...build, use: { effect: 'agent', size: 7 } }, 'an estate size is 1 to 6'],
  [{ ...build, claims: [{ plan: 3, houses: [] }] }, 'a claimed plan is 0, 1 or 2'],
  [{ ...build, roundabout: { street: 1, site: 0 } }, 'advanced variant'],
  [{ kind: 'refusal' }, 'but 5 fits'],
  [undefined, 'expected a Move'],
])('applyMove refuses %j', (move, message) => {
  expect(() => applyMove(turn(gameJson('5 surveyor, 9 bis, 9 bis'), '1 |'), move)).toThrow(message);
});

test('an invalid turn is refused at once', () => {
  const broken = { ...turn(gameJson(), 'R |', {}, 'advanced'), variant: 'base' };
  expect(() => legalMoves(broken)).toThrow(/^invalid player state/);
});

test.each([
  [
    { kind: 'refusal', roundabout: at, claims: [{ plan: 2 }] },
    'builds a roundabout on site 4 of street 0, takes a refusal and claims plan 2',
  ],
  [
    { ...build, use: { effect: 'agent', size: 3 } },
    'builds 5 on site 4 of street 0 and improves estates of size 3',
  ],
])('describes %j', (move, words) => {
  expect(describeMove(move)).toBe(words);
});
