import { Position } from '@proj/pgn-core';
import { expect, test } from 'vitest';
import { namedOrigin, spellingsOf } from './origin.js';

const position = Position.fromFen('6k1/8/8/8/Q2Q4/2p5/1P6/Q3K1N1 w - - 0 1');

test.each([
  { san: 'Nf3', file: '', rank: '' },
  { san: 'bxc3', file: '', rank: '' },
  { san: 'Qdb4', file: 'd', rank: '' },
  { san: 'Q1a3', file: '', rank: '1' },
  { san: 'Qa4d1', file: 'a', rank: '4' },
])('$san names the file "$file" and the rank "$rank"', ({ san, file, rank }) => {
  expect(namedOrigin(position.parseMove(san))).toEqual({ file, rank });
});

test('a piece may name any part of its origin, and a pawn has one spelling', () => {
  expect(spellingsOf(position.parseMove('Nf3'))).toEqual(['Nf3', 'Ngf3', 'N1f3', 'Ng1f3']);
  expect(spellingsOf(position.parseMove('bxc3'))).toEqual(['bxc3']);
});
