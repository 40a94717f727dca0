import { expect, test } from 'vitest';
import { reaches } from './geometry.js';
import { bitOf, firstOf, halfOf, slotOf, SLOTS, SOURCES } from './sets.js';

const SQUARES = [...Array(128).keys()].filter((square) => (square & 0x88) === 0);

test('a square is found again from its bit', () => {
  expect(SQUARES.map((square) => firstOf(bitOf(square), halfOf(square)))).toEqual(SQUARES);
});

test.each([1, 2, 3, 4, 5, 6, 9, 10, 11, 12, 13, 14])(
  'the sets of piece %i follow its steps',
  (piece) => {
    for (const to of SQUARES) {
      const isSource = (from) => SOURCES[to * SLOTS + slotOf(piece, halfOf(from))] & bitOf(from);
      expect(SQUARES.filter(isSource)).toEqual(SQUARES.filter((from) => reaches(piece, from, to)));
    }
  },
);
