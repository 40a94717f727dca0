// What a board on screen asks of a position.
import { expect, test } from 'vitest';
import { parseGame, Position } from './index.js';

const after = (moves) => parseGame(`${moves} *`).end.position;

test.each([
  ['g1', ['Nh3', 'Ne2', 'Nf3']],
  ['e1', ['Kf1', 'Ke2']],
  ['d2', []], // pinned
  ['e4', []], // empty
  ['b4', []], // Black's
])('the legal moves from %s', (square, moves) => {
  const legal = after('1. e3 e5 2. Bb5 Bb4').legalMoves(square);
  expect(legal.map(({ san }) => san).sort()).toEqual(moves.sort());
});

test('attackers take in pinned pieces and defenders, but not those behind another', () => {
  const position = Position.fromFen('4k3/3n4/8/1B2p3/3P4/5N2/4R3/4RK2 w');
  expect(position.attackers('e5', 'white')).toEqual(['d4', 'e2', 'f3']);
  expect(position.attackers('e5', 'black')).toEqual(['d7']);
  expect(position.attackers('e5')).toEqual(['d4', 'd7', 'e2', 'f3']);
  expect(position.attackers('d5')).toEqual([]);
});

test('rows run from rank 8 down, and from the a-file', () => {
  const rows = after('1. e4').rows();
  expect(rows.map((row) => row.length)).toEqual(Array(8).fill(8));
  expect([rows[0][3], rows[4][4], rows[6][4]]).toEqual([
    { square: 'd8', piece: { colour: 'black', type: 'queen' } },
    { square: 'e4', piece: { colour: 'white', type: 'pawn' } },
    { square: 'e2', piece: undefined },
  ]);
});

const SHUFFLE = 'Nf3 Nf6 Ng1 Ng8 ';
const withClock = (clock, moves = '') => `[FEN "7k/8/6K1/8/8/8/8/R7 w - - ${clock} 90"] ${moves}`;

test.each([
  ['1. e4', undefined, undefined],
  ['1. f3 e5 2. g4 Qh4', 'checkmate', 'checkmate'],
  ['[FEN "7k/5Q2/6K1/8/8/8/8/8 b"]', 'stalemate', 'stalemate'],
  ['[FEN "7k/8/6K1/8/8/8/8/N7 b"]', 'insufficient-material', 'insufficient-material'],
  [SHUFFLE, undefined, undefined],
  [SHUFFLE.repeat(2), 'threefold-repetition', undefined],
  [SHUFFLE.repeat(4), 'fivefold-repetition', 'fivefold-repetition'],
  [withClock(99), undefined, undefined],
  [withClock(100), 'fifty-moves', undefined],
  [withClock(150), 'seventy-five-moves', 'seventy-five-moves'],
  [withClock(149, 'Ra8'), 'checkmate', 'checkmate'],
])('after %s the game is over by %s, or with no claim by %s', (moves, claimed, unclaimed) => {
  const position = after(moves);
  expect(position.outcome()?.reason).toBe(claimed);
  expect(position.outcome({ claimDraws: false })?.reason).toBe(unclaimed);
  expect(position.isGameOver()).toBe(claimed !== undefined);
});

test('an outcome has the result and the winner', () => {
  expect(after('1. f3 e5 2. g4 Qh4').outcome()).toMatchObject({ result: '0-1', winner: 'black' });
  expect(after(withClock(0, 'Ra8')).outcome()).toMatchObject({ result: '1-0', winner: 'white' });
  expect(after(withClock(100)).outcome()).toMatchObject({ result: '1/2-1/2', winner: undefined });
});

const ENDING = Position.fromFen('4k3/1P6/8/8/8/8/8/R3K2R w KQ');

test.each([
  [{ from: 'a1', to: 'a8', promotion: 'queen' }, 'Ra8+'],
  [{ from: 'b7', to: 'b8', promotion: 'knight' }, 'b8=N'],
  [{ from: 'b7', to: 'b8', promotion: 'q' }, 'b8=Q+'],
  [{ from: 'e1', to: 'g1' }, 'O-O'],
  [{ from: 'e1', to: 'a1' }, 'O-O-O'],
])('%j is %s', (squares, san) => {
  expect(ENDING.parseMove(squares).san).toBe(san);
  expect(ENDING.play(squares).fen).toBe(ENDING.play(san).fen);
});

test.each([
  [{ from: 'b7', to: 'b8' }, /must become a queen/],
  [{ from: 'b7', to: 'b8', promotion: 'king' }, /must become a queen/],
  [{ from: 'b7', to: 'b8', promotion: 'dragon' }, /promotion must be queen, rook/],
  [{ from: 'a1', to: 'b2' }, /no white rook on a1 can reach b2/],
  [{ from: 'a9', to: 'b2' }, /"a9" is not a square/],
])('%j is refused', (squares, reason) => expect(() => ENDING.play(squares)).toThrow(reason));
