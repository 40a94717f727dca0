import { expect, test } from 'vitest';
import { derive } from './derive.js';

const TAGS = '[White "Rae"]\n[Black "Kim"]\n[Result "1-0"]\n\n';

test('a real game is written as the handout promises it', () => {
  const game =
    '[Round "1"]\n[Black "Kim"]\n[White "Rae"]\n\n1.e4 {best} 1...e5! (1...c5) 2.Ng1f3 $1 1-0';
  expect(derive('moves', game)).toEqual([{ name: '', input: `${TAGS}1. e4 e5 2. Nf3 1-0\n` }]);
});

test('a game that was written for the assignment is left as it is', () => {
  const game = '[White: "Rae"]\n[Black: "Kim"]\n[Result: "1-0"]\n\n1. e4 e5\n2. Ng1f3 1-0';
  expect(derive('moves', game)[0].input).toBe(game);
});

test.each([
  ['en passant', `${TAGS}1. e4 a6 2. e5 d5 3. exd6 1-0`],
  ['a null move', `${TAGS}1. e4 -- 1-0`],
  ['no move', `${TAGS}1-0`],
  ['a set-up position', `[FEN "4k3/8/8/8/8/8/8/4K3 w - - 0 1"]\n${TAGS}1. Ke2 1-0`],
  ['an escape in a tag', `[Event "The \\"Open\\""]\n${TAGS}1. e4 1-0`],
])('a game with %s is left out', (_, game) => {
  expect(derive('moves', game)).toEqual([]);
});

test('a game gains the result and the check marks that it lacks, and keeps its colons', () => {
  const [{ input }] = derive('moves', '[White: "Rae"]\n\n1. f3 e5 2. g4 Qh4 *');
  expect(input).toBe('[White: "Rae"]\n[Black: "?"]\n[Result: "0-1"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n');
});

test('a file of only bad games is a bad test', () => {
  expect(() => derive('moves', `${TAGS}1. e5 1-0`)).toThrow('e5');
});

test('the games with the most kinds of move come first', () => {
  const file = ['1. e4', '1. e5', '1. e4 f6 2. d4 g5 3. Qh5#'].map(
    (moves) => `${TAGS}${moves} 1-0\n\n`,
  );
  expect(derive('moves', file.join('')).map(({ name }) => name)).toEqual(['game 3', 'game 1']);
});

test('the board is asked for at the start, after a move, midway and at the end', () => {
  const [{ options }] = derive('board', `${TAGS}1. e4 e5 2. d4 d5 3. c4 1-0`);
  expect(options.map(({ ply }) => ply)).toEqual(['0', '1', '3', '5']);
});
