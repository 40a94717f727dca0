import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseGame, Position } from '../index.js';
import { openingAt, openingOf } from '../openings.js';
import { outlineAfter, outlineOf } from './outline.js';
import { TABLE } from './table.generated.js';

const NAJDORF = { eco: 'B90', name: 'Sicilian Defense: Najdorf Variation' };

test.each([
  ['the usual order', '1. e4 c5 2. Nf3 d6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 a6', NAJDORF],
  ['another order', '1. Nf3 a6 2. d4 c5 3. Nc3 cxd4 4. Nxd4 d6 5. e4 Nf6', NAJDORF],
  ['moves past the last name', '1. e4 e6 2. Ke2 Ke7', { eco: 'C00', name: 'French Defense' }],
  ['a false tag', '[ECO "A00"] 1. e4 c6', { eco: 'B10', name: 'Caro-Kann Defense' }],
  ['no moves', '*', undefined],
  ['an ending', '[FEN "4k3/8/8/8/8/8/4P3/4K3 w"] 1. e4', undefined],
  ['Chess960', '[Variant "Chess960"] 1. e4 c5', undefined],
])('%s', (_, pgn, opening) => {
  expect(openingOf(parseGame(pgn))).toEqual(opening);
});

test('a node has the opening of its own line, and a position only its own name', () => {
  const [, variation] = parseGame('1. e4 c5 (1... e6 2. Ke2)').at(1).children;
  expect(openingOf(variation.next).eco).toBe('C00');
  expect(openingAt(variation.next.position)).toBeUndefined();
});

test('each row of the table is found from its position, and every ECO volume is there', () => {
  const rows = TABLE.split('\n').map((row) => row.split('\t'));
  const found = rows.map(([key]) => openingAt(Position.fromFen(key))?.name);
  expect(found).toEqual(rows.map(([, , name]) => name));
  expect([...new Set(rows.map(([, eco]) => eco[0]))].sort().join('')).toBe('ABCDE');
});

test('the outline that follows the moves is that of the position', () => {
  const property = fc.property(fc.array(fc.nat(), { minLength: 60 }), (choices) => {
    let position = Position.start();
    for (const choice of choices) {
      const moves = position.legalMoves();
      const move = moves[choice % moves.length];
      if (!move) return;
      const outline = outlineAfter(outlineOf(position.key), move);
      position = position.play(move);
      expect(outline).toBe(outlineOf(position.key));
    }
  });
  fc.assert(property, { numRuns: 30 });
});

test('other arguments are refused', () => {
  expect(() => openingOf('1. e4')).toThrow('expected a Game');
  expect(() => openingAt(undefined)).toThrow('expected a Position');
});
