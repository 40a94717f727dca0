import { expect, test } from 'vitest';
import { drawRoundSvg, drawRoundText, explainRound, parseOrders, resolveRound } from './index.js';

const play = (text) => resolveRound(parseOrders(text.replaceAll('; ', '\n')));
const round = play(
  'A Oslo Hold; B Rome Move Oslo; C Lima Support B; D Kyiv Move Lima; E Bern Support A',
);

test('the explanation gives each battle, strength and cut', () => {
  expect(explainRound(round).split('\n')).toEqual([
    'Battle in Oslo: A is strongest, so B dies.',
    '  A has strength 1, from E.',
    '  B has strength 0.',
    "    C's support is cut: D attacks C.",
    'Battle in Lima: C and D tie, so both die.',
    '  C has strength 0.',
    '  D has strength 0.',
    'E is alone in Bern, and lives.',
    '',
  ]);
});

test.each([
  ['', 'There are no armies.'],
  ['A Oslo Hold; B Rome Move Oslo; C Lima Move Oslo', 'A, B and C tie, so all die.'],
  ['A Oslo Hold; B Rome Support A; C Lima Move Rome', "B's support for A is cut by C, but"],
])('%j is explained', (orders, sentence) => {
  expect(explainRound(play(orders))).toContain(sentence);
});

test('the text picture lists armies by city', () => {
  expect(drawRoundText(round).split('\n')).toEqual([
    'Oslo │ A lives +E',
    '     │ B dies  (C cut by D)',
    'Lima │ C dies',
    '     │ D dies',
    'Bern │ E lives',
    '',
  ]);
  expect(drawRoundText(round, { colour: true })).toContain('\x1b[32mA lives');
});

test("a city's name stays text in SVG", () => {
  const svg = drawRoundSvg(play('A X<script>&" Hold; B Rome Support A'));
  expect(svg).toContain('>X&#60;script&#62;&#38;&#34;</text>');
  expect(svg).toContain('+1 from B');
});
