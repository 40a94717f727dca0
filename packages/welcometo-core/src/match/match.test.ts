import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { gameJson, sheetJson } from '../../test/sketch.js';
import {
  applyMove,
  checkMove,
  formatGameState,
  parseGameState,
  parsePlayerState,
} from '../index.js';
import {
  BOT_NAMES,
  createBot,
  matchScores,
  planCards,
  playMatch,
  playTurn,
  startMatch,
} from '../play.js';
import { DECK } from './box.js';
import { dealChoices } from './deal.js';

const sheet = (...sketch) => parsePlayerState(JSON.stringify(sheetJson(...sketch)));
const game = (...sketch) => parseGameState(JSON.stringify(gameJson(...sketch)));

describe('the deal', () => {
  test('comes from a box of 81 cards, and 18 or 28 plans', () => {
    const copies = (number) => DECK.filter((card) => card.number === number + 1).length;
    expect(Array.from({ length: 15 }, (_, at) => copies(at))).toEqual([
      3, 3, 4, 5, 6, 7, 8, 9, 8, 7, 6, 5, 4, 3, 3,
    ]);
    expect(['base', 'advanced'].map((variant) => planCards(variant).length)).toEqual([18, 28]);
  });

  test('keeps each announced effect, across reshuffles, and shows no card twice before one', () => {
    fc.assert(
      fc.property(fc.maxSafeInteger(), (seed) => {
        const turns = Array.from({ length: 60 }, (_, turn) => dealChoices(seed, turn + 1));
        const effects = (choices, key) => choices.map((choice) => choice[key]);
        expect(turns.slice(1).map((t) => effects(t, 'effect'))).toEqual(
          turns.slice(0, -1).map((t) => effects(t, 'nextEffect')),
        );
        const left = DECK.map(({ number, effect }) => `${number} ${effect}`);
        for (const { number, nextEffect } of turns.slice(0, 26).flat()) {
          expect(left).toContain(`${number} ${nextEffect}`);
          left.splice(left.indexOf(`${number} ${nextEffect}`), 1);
        }
      }),
      { numRuns: 10 },
    );
  });

  test('depends on the whole seed, and on nothing else', () => {
    const deals = [0, 1, 2, -1, 2 ** 32, 2 ** 32 + 1].map((seed) =>
      formatGameState(startMatch(1, { seed }).game),
    );
    expect(new Set(deals).size).toBe(deals.length);
    expect(formatGameState(startMatch(5, { seed: 1 }).game)).toBe(deals[1]);
    expect(() => startMatch(1, { seed: 0.5 })).toThrow(TypeError);
  });
});

describe('a turn', () => {
  const at = (sheets) => ({
    ...startMatch(sheets.length, { seed: 1 }),
    game: game('5 temp, 9 bis, 9 bis', { criteria: [[1]] }),
    seats: sheets.map((one) => ({ sheet: one, ejected: false })),
  });

  test('gives the first score to all who finish a plan in it, and then the plan is won', () => {
    const claimed = sheet('1* | 5', { plans: [8] });
    const next = playTurn(at([sheet('1 |'), sheet('1 |')]), [claimed, claimed]);
    expect(next.game.plans.map(({ won }) => won)).toEqual([true, false, false]);
    expect(matchScores(next).map(({ plans }) => plans)).toEqual([8, 8]);
  });

  test('goes on without an ejected player, whose temps do not count', () => {
    const next = playTurn(at([sheet('', { temps: 5 }), sheet()]), [
      undefined,
      sheet('5', { temps: 1 }),
    ]);
    expect([next.ending, ...matchScores(next).map((score) => score?.temps)]).toEqual([
      undefined,
      undefined,
      7,
    ]);
    expect(playTurn(next, [undefined, undefined]).ending).toBe('no-players');
  });

  test('ends the match for everyone when one sheet does', () => {
    const stuck = (refusals) => sheet('17 / 17 / 17', { refusals });
    const last = playTurn(at([sheet(), stuck(2)]), [sheet('5'), stuck(3)]);
    expect(last.ending).toBe('three-refusals');
    expect(() => playTurn(last, [undefined, undefined])).toThrow('the match is over');
  });

  test('takes no illegal move', () => {
    expect(() => playTurn(at([sheet()]), [sheet('1')])).toThrow(/^illegal move in seat 0/);
  });
});

describe('the bots', () => {
  test('play the same match again from the same seeds', () => {
    const play = () =>
      playMatch(
        BOT_NAMES.map((name) => createBot(name, 3)),
        { seed: 4, variant: 'advanced' },
      );
    expect(play()).toEqual(play());
  });

  test.each(BOT_NAMES)(
    '%s moves legally with invented plans, and says when it cannot move',
    (name) => {
      const criteria = [[], [0, 40], [1, 1, 33]];
      const odd = {
        game: game('15 temp, 1 bis, 1 pool', { criteria }),
        sheet: sheet('16 | / 17 / 17', { refusals: 3 }),
      };
      expect(() => applyMove(odd, createBot(name)(odd))).not.toThrow();
      const stuck = { ...odd, sheet: sheet('17 / 17 / 17', { refusals: 3 }) };
      expect(() => createBot(name)(stuck)).toThrow(/^no legal move/);
      const rescued = { ...stuck, variant: 'advanced' };
      expect(
        checkMove(rescued, applyMove(rescued, createBot(name)(rescued))).move.roundabout,
      ).toBeDefined();
    },
  );
});
