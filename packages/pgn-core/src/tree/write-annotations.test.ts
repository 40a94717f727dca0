import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatGame, parseGame, readAnnotations, writeAnnotations } from '../index.js';

test.each([
  { before: [], changes: { clock: 3600 }, after: ['[%clk 1:00:00]'] },
  { before: [], changes: { clock: 59.9996 }, after: ['[%clk 0:01:00]'] },
  { before: [], changes: { elapsed: 90_010.5 }, after: ['[%emt 25:00:10.5]'] },
  { before: [], changes: { evaluation: { pawns: 1, depth: 20 } }, after: ['[%eval 1.00,20]'] },
  { before: ['good'], changes: { evaluation: { mate: -3 } }, after: ['[%eval #-3] good'] },
  {
    before: ['a [%clk 0:00:01] b [%mine 1]', '[%clk 0:00:02]'],
    changes: { clock: 5 },
    after: ['[%clk 0:00:05] a b [%mine 1]'],
  },
  { before: ['[%clk 0:00:01] [%cal Ge2e4]'], changes: { clock: null, arrows: [] }, after: [] },
  { before: ['[%clk 0:00:01]'], changes: { clock: undefined }, after: ['[%clk 0:00:01]'] },
])('$before with $changes', ({ before, changes, after }) => {
  expect(writeAnnotations(before, changes)).toEqual(after);
});

test.each([
  [{ clock: -1 }, '-1 is not a time'],
  [{ elapsed: NaN }, 'NaN is not a time'],
  [{ evaluation: { pawns: 1, mate: 2 } }, 'either'],
  [{ evaluation: { mate: 1.5 } }, 'either'],
  [{ evaluation: { pawns: 0, depth: -1 } }, 'not a depth'],
  [{ squares: [{ colour: 'pink', square: 'e4' }] }, 'green, red'],
  [{ arrows: [{ colour: 'red', from: 'e4', to: 'e9' }] }, '"e9" is not a square'],
])('%j is refused', (changes, message) => {
  expect(() => writeAnnotations([], changes)).toThrow(message);
});

test('what is written is read back from the PGN', () => {
  const colour = fc.constantFrom('green', 'red', 'yellow', 'blue');
  const square = fc.stringMatching(/^[a-h][1-8]$/);
  const pawns = fc.integer({ min: -9999, max: 9999 }).map((centipawns) => centipawns / 100);
  const changes = fc.record({
    clock: fc.nat(10 ** 7).map((quarters) => quarters / 4),
    elapsed: fc.nat(10 ** 4),
    evaluation: fc.oneof(
      fc.record({ pawns, depth: fc.nat(99) }, { requiredKeys: ['pawns'] }),
      fc.record({ mate: fc.integer({ min: -99, max: 99 }) }),
    ),
    arrows: fc.array(fc.record({ colour, from: square, to: square })),
    squares: fc.array(fc.record({ colour, square })),
  });
  const property = fc.property(changes, (wanted) => {
    const game = parseGame('1. e4 {[%eval 9.9] kept [%cal Ra1a2]} *');
    game.end.comments = writeAnnotations(game.end.comments, wanted);
    const found = readAnnotations(parseGame(formatGame(game)).end.comments);
    expect(found).toMatchObject({ ...wanted, text: 'kept' });
  });
  fc.assert(property);
});
