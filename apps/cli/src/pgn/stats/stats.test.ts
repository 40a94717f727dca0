import { runInMemory } from '@proj/program';
import { expect, test } from 'vitest';
import { main } from '../../main.js';

const stats = (input, ...flags) => runInMemory(main, ['pgn', 'stats', ...flags], { input });
const game = (white, black, moves) => `[White "${white}"]\n[Black "${black}"]\n\n${moves}\n\n`;
const GAMES = [
  game('Ada', 'Basil', '1. e4 e6 1-0'),
  game('Basil', 'Ada', '1. e4 e6 2. Ke2 (2. d4 d5 3. e5 c5) 1/2-1/2'),
  game('Cleo', 'Ada', '1. e4 c6 2. Ke2 d5 3. Ke3 d4+ 4. Ke2 d3+ 1-0'),
  game('?', 'Ada', '*'),
  game('Bad', 'Ada', '1. e5 1-0'),
].join('');

test('counts what can be read, and reports what cannot', async () => {
  const { status, stdout, stderr } = await stats(GAMES, '--json', '--top', '2');
  expect([status, stderr]).toEqual([1, expect.stringContaining('game 5: illegal move')]);
  const results = (won, drawn) => ({ '1-0': won, '1/2-1/2': drawn, '0-1': 0, '*': 0 });
  expect(JSON.parse(stdout)).toEqual({
    version: 1,
    games: 4,
    badGames: 1,
    results: { ...results(2, 1), '*': 1 },
    plies: { shortest: 0, median: 2.5, mean: 3.3, longest: 8 },
    players: {
      count: 3,
      top: [
        { name: 'Ada', games: 4, wins: 1, draws: 1, losses: 1 },
        { name: 'Basil', games: 2, wins: 0, draws: 1, losses: 1 },
      ],
    },
    openings: {
      count: 2,
      top: [
        { eco: 'C00', name: 'French Defense', games: 2, results: results(1, 1) },
        { eco: 'B10', name: 'Caro-Kann Defense', games: 1, results: results(1, 0) },
      ],
    },
  });
});

test('with no game there is nothing to average', async () => {
  expect((await stats('')).stdout).toBe('0 games\n');
  expect(JSON.parse((await stats('', '--json')).stdout).plies).toBeNull();
});

test('a name cannot command the terminal', async () => {
  const { stdout } = await stats(game('A\x1b[2J', 'B', '1. e4 1-0'));
  expect(stdout).toMatch(/ 1 +1 +0 +0 {2}A.*\[2J\n/);
  expect(stdout).not.toContain('\x1b');
});
