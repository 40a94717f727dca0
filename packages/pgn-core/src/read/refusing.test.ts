// The tests of limits read millions of bytes, which the built package does ten times as fast as the
// source does under the test runner.
import * as built from '@proj/pgn-core';
import { describe, expect, test } from 'vitest';
import { parseGame, parseGames, PgnError, readFens, readGames } from '../index.js';

const GOOD = '[Event "Good"]\n\n1. e4 {fine} e5 (1... c5) *\n\n';
const GOOD_FEN = 'rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2';

/** The error of a bad game that stands between two good ones, which must both be read. */
function errorOf(game, reader = { readFens, readGames }) {
  const text = `${GOOD}[Event "Bad"]\n${game}\n\n${GOOD}`;
  const readings = [...reader.readFens(text)];
  expect(readings.map(({ fen }) => fen)).toEqual([GOOD_FEN, undefined, GOOD_FEN]);
  expect([...reader.readGames(text)][1].error).toEqual(readings[1].error);
  return readings[1].error;
}

const from = (fen) => `[FEN "${fen}"] `;

// ▸ marks the place that the error must name.
test.each([
  ['1. d4 d5 2. Nf3 Nf6 3. ▸Nd2 *', 'ambiguous move Nd2: knights on b1 and f3 can both reach d2'],
  [
    `${from('6k1/8/8/8/Q7/8/8/Q2Q3K w')}▸Qd4`,
    'ambiguous move Qd4: queens on a1, d1 and a4 can all reach d4',
  ],
  ['1. ▸Nd4 *', 'illegal move Nd4: no white knight can reach d4'],
  ['1. ▸Nbf3 *', 'illegal move Nbf3: no white knight on the b-file can reach f3'],
  ['1. ▸Nd2 *', "illegal move Nd2: the pawn on d2 is White's own"],
  ['1. ▸e7e5 *', 'illegal move e7e5: there is no white piece on e7'],
  ['1. e4 d5 2. ▸d5 *', 'illegal move d5: no white pawn can reach d5'],
  ['1. e4 e5 2. Bb5 ▸d6 *', 'illegal move d6: the pawn on d7 is pinned by the bishop on b5'],
  ['1. e4 d5 2. Bb5+ ▸a6 *', 'illegal move a6: it leaves the king in check from the bishop on b5'],
  ['1. e4 d5 2. Bb5+ ▸Kd7 *', 'illegal move Kd7: the bishop on b5 would attack the king'],
  ['1. e4 d5 2. Bb5+ ▸-- *', 'illegal move --: Black is in check, and cannot pass'],
  ['1. e4 d5 2. e5 f5 3. ▸exd6 *', 'illegal move exd6: no white pawn on the e-file can reach d6'],
  ['1. f3 e5 2. g4 Qh4# 3. ▸a3 *', 'illegal move a3: the game is over, as White is mated'],
  ['1. ▸O-O *', 'illegal move O-O: the bishop on f1 is in the way'],
  [
    `${from('4k3/8/8/8/8/8/8/R3K3 w Q')}Ra2 Ke7 Ra1 Ke8 ▸O-O-O`,
    'illegal move O-O-O: White has lost the right to castle queenside',
  ],
  [`${from('4k3/4r3/8/8/8/8/8/4K2R w K')}▸O-O`, 'illegal move O-O: the king is in check'],
  [`${from('4k3/6r1/8/8/8/8/8/4K2R w K')}▸O-O`, 'illegal move O-O: g1 is attacked'],
  [`${from('4k3/8/8/8/8/8/8/4K2R w K')}▸Kg1`, 'illegal move Kg1: no white king can reach g1'],
  [
    `${from('4k3/P7/8/8/8/8/8/4K3 w')}▸a8 *`,
    'illegal move a8: a pawn on the last rank must become a queen, rook, bishop or knight',
  ],
  [`${from('4k3/P7/8/8/8/8/8/4K3 w')}▸a8=K *`, /must become/],
  [`${from('4k3/R7/8/8/8/8/8/4K3 w')}▸a7a8q *`, 'illegal move a7a8q: only a pawn is promoted'],
  ['1. e4 e5 (1... ▸c4) *', 'illegal move c4: no black pawn can reach c4'],
  ['1. e4 {é ♞} ▸Nf9 *', '"Nf9" is not a move'],
  ['1. e4 ▸N f6 *', '"N" is not a move'],
  ['1. e4 ▸e55 *', '"e55" is not a move'],
  ['1. e4 ▸Sf6 *', '"Sf6" is not a move'],
  ['1. e4 ▸– 2. d4 *', '"–" is not a move'],
  ['1. e4 ▸{open e5 *', 'the comment is never closed'],
  ['1. e4 ▸{open e5 2. Nf3 {next} Nc6 3. Bb5 *', 'the comment is never closed'],
  ['1. e4 ▸{open e5 {next} Nf3 *', 'the comment is never closed'],
  ['1. e4 ▸(1. d4 (1. c4) d5 *', 'the variation is never closed'],
  ['1. e4 e5 ▸(1... c5 2. Nf3 2. Bc4 Nf6', 'the variation is never closed'],
  ['▸(1. d4) 1. e4 *', 'a variation must follow the move that it replaces'],
  ['1. e4 e5 2. Nf3 Nc6 2. Bc4 Nf6▸) 3. d3 *', 'this ) closes no variation'],
  ['1. e4 e5 2. Nf3 Nc6 Bb5 a6▸} 3. Bc4 *', 'this } closes no comment'],
  ['1. e4 e5 2. Nf3 Nc6 Bb5▸} 4. a3 *', 'this } closes no comment'],
  ['▸["Nameless"]\n[Site "?"]\n1. e4 *', 'this tag cannot be read'],
  ['▸[Variant "Atomic"] 1. e4 *', 'unsupported variant "Atomic"'],
  [`▸${from('8/8/8/8/8/8/8/4K3 w')}*`, 'impossible FEN: there is no black king'],
  [`▸${from('k6k/8/8/8/8/8/8/4K3 w')}*`, 'impossible FEN: there is more than one black king'],
  [`▸${from('k6P/8/8/8/8/8/8/4K3 w')}*`, 'impossible FEN: a pawn stands on h8'],
  [`▸${from('k6R/8/8/8/8/8/8/4K3 w')}*`, 'impossible FEN: black is in check but is not to move'],
  [`▸${from('k8/8/8/8/8/8/8/4K3 w')}*`, 'bad FEN: rank 8 has 9 squares, not 8'],
  [`▸${from('k7/8/4K3 w')}*`, 'bad FEN: it has 3 ranks, not 8'],
  [`▸${from('k7/8/8/8/8/8/8/4K3 x')}*`, 'bad FEN: the side to move is "x", not w or b'],
])('%s', (marked, reason) => {
  const error = errorOf(marked.replace('▸', ''));
  expect(error.reason).toMatch(reason);
  expect([error.game, error.at]).toEqual([2, { line: 6, column: marked.indexOf('▸') + 1 }]);
});

test.each(['\n', '\r\n', '\r'])('an error names its game, line and column, after %j', (end) => {
  const text = `${GOOD}1. d4 d5 {two\nlines} 2. Nf3 Nf6\n3. Nd2 *`.replaceAll('\n', end);
  expect(() => parseGames(text)).toThrow(PgnError);
  expect([...readFens(text)][1].error).toMatchObject({
    message: 'game 2, line 7, column 4: ambiguous move Nd2: knights on b1 and f3 can both reach d2',
    code: 'ambiguous-move',
    excerpt: '3. Nd2 *',
    hint: 'write Nbd2 or Nfd2',
  });
});

test.each([
  ['', 'no-game'],
  ['Dear all,\nthe games will follow.', 'no-game'],
  ['1. Nf9 *', 'not-a-move'],
  ['12. Nf3 Nc6 *', 'missing-start'],
  ['Game 1: 1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 *', 'not-a-move'],
  [42, 'bad-argument'],
])('%j is refused as %s', (text, code) => {
  expect(() => parseGame(text)).toThrow(expect.objectContaining({ code }));
});

describe('limits', () => {
  const nested = (depth) => `1. e4 ${'(1. d4 '.repeat(depth)}${')'.repeat(depth)} *`;

  test('variations nest 1,000 deep', () => {
    expect(parseGame(nested(1000)).root.children).toHaveLength(1001);
  });

  test.each([
    ['nesting', () => nested(1001), /nested more than 1000 deep/],
    ['size', () => `1. e4 {${'long '.repeat(4e6)}} *`, /larger than the limit of 16 MiB/],
    ['tags', () => `${'[Note "x"]\n'.repeat(1000)} *`, /over 1000 tags/],
    ['oddities', () => `1. e4 ${','.repeat(200_000)} *`, /over 100000 words or lines/],
  ])('a game past the limit on %s spoils only itself', (_, game, reason) => {
    expect(errorOf(game(), built)).toMatchObject({
      code: 'over-limit',
      reason: expect.stringMatching(reason),
    });
  });
});
