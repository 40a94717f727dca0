import fc from 'fast-check';
import { expect, test } from 'vitest';
import { OrderError, parseOrders } from './index.js';

function problemsOf(text) {
  try {
    parseOrders(text);
    return [];
  } catch (error) {
    expect(error).toBeInstanceOf(OrderError);
    return error.problems;
  }
}

test.each([
  ['CRLF', 'A Oslo Hold\r\nB Rome Move Oslo\r\n'],
  ['CR', 'A Oslo Hold\rB Rome Move Oslo'],
  ['a BOM', '\uFEFFA Oslo Hold\nB Rome Move Oslo'],
  ['blank lines and runs of blanks', '\n  A \t Oslo  Hold \n \nB\u00a0Rome Move Oslo\n\n'],
])('reads %s', (_, text) => {
  expect(parseOrders(text)).toEqual([
    { army: 'A', city: 'Oslo', kind: 'hold' },
    { army: 'B', city: 'Rome', kind: 'move', to: 'Oslo' },
  ]);
});

test.each([
  ['A Oslo Attack Rome', 'unknown-action', 1, 8, 'Hold, Move and Support'],
  ['A Oslo move Rome', 'unknown-action', 1, 8, 'write "Move"'],
  ['A New York Hold', 'unknown-action', 1, 7, 'one word'],
  ['A Move Rome', 'unknown-action', 1, 8, 'starting city is missing'],
  ['A Oslo Move New York', 'extra-word', 1, 17, 'one word'],
  ['A Oslo Hold Oslo', 'extra-word', 1, 13, 'an order is'],
  ['A Oslo Support A A', 'extra-word', 1, 18, 'an order is'],
  ['A', 'missing-word', 1, 2, 'an order is'],
  ['A Hold', 'missing-word', 1, 3, 'an order is'],
  ['A Oslo', 'missing-word', 1, 7, 'an order is'],
  ['A Oslo Move', 'missing-word', 1, 12, 'an order is'],
  ['A Oslo Support', 'missing-word', 1, 15, 'an order is'],
  ['a Oslo Hold', 'bad-army', 1, 1, 'capital letter'],
  ['A Oslo Support b', 'bad-army', 1, 16, 'capital letter'],
  ['A oslo Hold', 'bad-city', 1, 3, 'capital letter'],
  ['A Oslo Move R\x1bome', 'bad-city', 1, 13, 'control'],
  ['A Oslo Hold\r\nB Rome Support Oslo', 'support-for-city', 2, 16, 'letter of the army'],
  ['\n\nA Oslo Support B', 'absent-army', 3, 16, 'give B a line'],
  ['A Oslo Hold\rA Rome Hold', 'duplicate-army', 2, 1, 'one line'],
  ['A Oslo Hold\nB Oslo Hold', 'duplicate-city', 2, 3, 'one city'],
])('%j is refused as %s', (text, code, line, column, hint) => {
  expect(problemsOf(text)).toMatchObject([
    { code, at: { line, column }, hint: expect.stringContaining(hint) },
  ]);
});

test('every malformed line is reported, and none on account of another', () => {
  const problems = problemsOf('A Oslo Support Q\nB Rome Support C\nC Lima hold');
  expect(problems.map(({ code, at }) => [at.line, code])).toEqual([
    [1, 'absent-army'],
    [3, 'unknown-action'],
  ]);
});

test('the message names the line', () => {
  expect(() => parseOrders('\nA Oslo Fly')).toThrow('line 2: unknown action "Fly"');
});

test('reading stops after 50 problems', () => {
  expect(problemsOf('1 2\n'.repeat(100_000))).toHaveLength(50);
});

test('any text gives orders or a located error', () => {
  const word = fc.constantFrom(
    'A',
    'B',
    'Oslo',
    'Rome',
    'Hold',
    'Move',
    'Support',
    '\n',
    'x',
    '\0',
  );
  fc.assert(
    fc.property(fc.array(word), (words) => {
      const text = words.join(' ');
      for (const { at } of problemsOf(text)) {
        expect(at.column).toBeLessThanOrEqual(text.split('\n')[at.line - 1].length + 1);
      }
    }),
    { numRuns: 1000 },
  );
});
