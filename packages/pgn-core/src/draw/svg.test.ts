import { expect, test } from 'vitest';
import { drawBoardSvg, parseGame, Position } from '../index.js';

const start = Position.start();
const count = (svg, kind) => svg.split(`class="${kind}"`).length - 1;
const placeOf = (svg, square) => new RegExp(`"${square}" transform="(.*?\\))`).exec(svg)[1];

test('each piece stands on its square, from either side', () => {
  const svg = drawBoardSvg(start);
  expect(svg.match(/data-square/g)).toHaveLength(32);
  expect(svg).toContain('class="white queen" data-square="d1"');
  expect(placeOf(svg, 'a8')).toBe('translate(23 23)');
  expect(placeOf(drawBoardSvg(start, { flipped: true }), 'h1')).toBe('translate(23 23)');
});

test('a1 is dark', () => {
  expect(drawBoardSvg(start)).toContain('fill="#b48a64" d="M20 356h48');
});

test('the last move and a check are marked, and only then', () => {
  const before = start.play('e4', 'f5');
  const svg = drawBoardSvg(before.play('Qh5'), { lastMove: before.parseMove('Qh5') });
  expect(count(svg, 'last-move')).toBe(2);
  expect(svg).toContain('class="check" cx="236" cy="44"');
  expect(drawBoardSvg(start, { lastMove: start.parseMove('--') })).not.toMatch(/last-move|check/);
});

test('an arrow starts on its square and points at its target', () => {
  const svg = drawBoardSvg(start, { arrows: [{ colour: 'red', from: 'a1', to: 'h8' }] });
  expect(svg).toContain('class="arrow" transform="translate(44 380) rotate(-45.0)"');
});

test('an arrow of no length is a ring', () => {
  const svg = drawBoardSvg(start, { arrows: [{ colour: 'red', from: 'a1', to: 'a1' }] });
  expect([count(svg, 'arrow'), count(svg, 'ring')]).toEqual([0, 1]);
});

test('a node brings its move and the marks in its comments', () => {
  const { end } = parseGame('1. e4 {[%cal Gg1f3] [%csl Rf7]} *');
  const svg = drawBoardSvg(end, { arrows: [{ colour: 'blue', from: 'f1', to: 'c4' }] });
  expect(['last-move', 'arrow', 'ring'].map((kind) => count(svg, kind))).toEqual([2, 2, 1]);
});

test('a caption stays text', () => {
  expect(drawBoardSvg(start, { caption: '</text><script>' })).not.toContain('<script');
});

test.each([
  [{ colour: 'red', square: 'j9' }, '"j9" is not a square'],
  [{ colour: '"><script>', square: 'a1' }, 'a mark is green, red, yellow or blue'],
])('a bad mark is refused, %#', (mark, reason) => {
  expect(() => drawBoardSvg(start, { squares: [mark] })).toThrow(reason);
});
