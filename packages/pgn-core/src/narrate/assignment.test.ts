import { join } from 'node:path';
import { scratch } from '@proj/tooling/testing';
import { expect, test } from 'vitest';
import { boardState, fromAlgNotn, gameSummary, moveSummary, toAlgNotn } from '../index.js';
import { loadGameFile } from '../node.js';

const PLAYERS = '[White: "Alba"]\n[Black: "Nero"]\n';
const BETWEEN = 'This game was played between Alba with white and Nero with black, and';

test.each([
  {
    rule: 'each tag has its line, and values are printed as they are',
    pgn: `[Event: "Cup \\"A\\""]\n[Site: "St. Pawn Jr."]\n[Date: "????.??.??"]\n${PLAYERS}[Result: "1-0"]\n1-0`,
    lines: [
      'This game was played at Cup "A".',
      'This game was played in St. Pawn Jr..',
      'This game was played on ????.??.??.',
      `${BETWEEN} resulted in a win for white.`,
    ],
  },
  {
    rule: 'a missing tag drops its line, and others print nothing',
    pgn: `[Date "2024.01.05"][Round "3"]${PLAYERS}[Result "1/2-1/2"] *`,
    lines: ['This game was played on 2024.01.05.', `${BETWEEN} resulted in a draw.`],
  },
  {
    rule: 'the Result tag comes before the marker',
    pgn: `${PLAYERS}[Result "0-1"] 1-0`,
    lines: [`${BETWEEN} resulted in a win for black.`],
  },
  {
    rule: 'unless it is *',
    pgn: `${PLAYERS}[Result "*"] 1-0`,
    lines: [`${BETWEEN} resulted in a win for white.`],
  },
  {
    rule: 'players and the result may be missing',
    pgn: '1. e4',
    lines: ['This game was played between ? with white and ? with black, and has no result.'],
  },
])('summary: $rule', ({ pgn, lines }) => expect(gameSummary(pgn)).toBe(lines.join('\n')));

test.each([
  ['1. e4', 'White moves pawn from e2 to e4.'],
  ['1. e4 d5 2. exd5 Qxd5', 'Black captures the pawn at d5 with the queen at d8.'],
  ['1. e4 d5 2. Bb5', 'White moves bishop from f1 to b5; causing check.'],
  ['1. e4+', 'White moves pawn from e2 to e4.'],
  ['1. f3 e5 2. g4 Qh4+', 'Black moves queen from d8 to h4; causing checkmate.'],
  ['1. e4 a6 2. e5 d5 3. exd6', 'White captures the pawn at d5 with the pawn at e5.'],
  ['1. e4 (1. d4) {a note} --', 'Black passes.'],
  ['[FEN "r3k3/8/8/8/8/8/8/3K4 b q"] O-O-O', 'Black castles queenside; causing check.'],
  ['[FEN "4k3/8/8/8/8/8/8/4K2R w K"] O-O', 'White castles kingside.'],
  [
    '[FEN "8/P6k/8/8/8/8/8/4K3 w"] a8=N',
    'White moves pawn from a7 to a8, promoting the pawn to knight.',
  ],
  [
    '[FEN "1r5k/P5pp/8/8/8/8/8/4K3 w"] axb8=Q',
    'White captures the rook at b8 with the pawn at a7, promoting the pawn to queen; causing checkmate.',
  ],
])('the last move of %s', (pgn, line) => expect(moveSummary(pgn).split('\n').at(-2)).toBe(line));

test.each([
  ['1. f3 e5 2. g4 Qh4# 0-1', 'Black wins by mate.'],
  ['1. f3 e5 2. g4 Qh4# 1-0', 'White wins by resignation.'],
  ['1. e4 d5 2. Bb5# 1-0', 'White wins by resignation.'],
  ['1. e4 1/2-1/2', 'The game ends in a draw.'],
  ['1. e4 *', 'The game has no result.'],
])('the outcome of %s', (pgn, line) => expect(moveSummary(pgn).split('\n').at(-1)).toBe(line));

test('a blank line parts several games', () => {
  expect(moveSummary('1. e4 1-0\n1. d4 *')).toBe(
    'White moves pawn from e2 to e4.\nWhite wins by resignation.\n\n' +
      'White moves pawn from d2 to d4.\nThe game has no result.',
  );
  expect(() => moveSummary('')).toThrow('there is no game');
});

test('the board is by file, then rank, after any half-move', () => {
  const fileE = (ply?) => boardState('1. e4 e5 2. Ke2 *', ply)[4].join();
  expect([fileE(0), fileE(1), fileE()]).toEqual([
    'wK,wP,,,,,bP,bK',
    'wK,,,wP,,,bP,bK',
    ',wK,,wP,bP,,,bK',
  ]);
  for (const ply of [-1, 4, 0.5, NaN]) expect(() => fileE(ply)).toThrow(/no ply .* from 0 to 3/);
});

test('squares convert both ways', () => {
  expect(['a1', 'e4', 'h8'].map(fromAlgNotn)).toEqual([
    [0, 0],
    [4, 3],
    [7, 7],
  ]);
  expect([toAlgNotn(0, 0), toAlgNotn(4, 3), toAlgNotn(7, 7)]).toEqual(['a1', 'e4', 'h8']);
  for (const square of ['i1', 'a9', 'E4', 'e44', ''])
    expect(() => fromAlgNotn(square)).toThrow(/not a square/);
  for (const file of [-1, 8, 1.5]) expect(() => toAlgNotn(file, 0)).toThrow(/not on the board/);
});

test('a file is loaded as text, whatever its encoding', () => {
  const folder = scratch({ 'game.pgn': Buffer.from('[White "Zoë"] *', 'latin1') });
  expect(loadGameFile(join(folder, 'game.pgn'))).toBe('[White "Zoë"] *');
});
