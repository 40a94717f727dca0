import { expect, test } from 'vitest';
import { parseGame } from '../index.js';

test.each([
  ['across a line end', '1. e4 e5 2. N\nf3 *'],
  ["as Black's move", '1. e4 N\r\nf6 *'],
  ['that two knights fit', '1. Nc3 a6 2. Nf3 a5 3. Ng5 a4 4. N e4 *'],
  ["with a German queen's letter", '1. e4 e5 2. D g4 *'],
])("a piece's move that is split %s is not read as a pawn's", (_, text) => {
  expect(() => parseGame(text)).toThrow(/"[ND]"/);
});
