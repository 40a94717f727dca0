import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lineAt, placeAt, splitLines } from './lines.js';

test('each of the three line ends is one', () => {
  expect(splitLines('a\nb\r\nc\rd\n')).toEqual(['a', 'b', 'c', 'd', '']);
  expect(placeAt('a\nb\r\nc\rde', 8)).toEqual({ line: 4, column: 2 });
});

test('there is no line past the last', () => {
  expect(lineAt('a\nb', 3)).toBeUndefined();
});

test('a place leads back to its character', () => {
  const text = fc.string({ unit: fc.constantFrom('a', '\n', '\r') });
  fc.assert(
    fc.property(text, text, (before, after) => {
      const whole = `${before}X${after}`;
      const { line, column } = placeAt(whole, before.length);
      expect(lineAt(whole, line)[column - 1]).toBe('X');
      expect(lineAt(whole, line)).toBe(splitLines(whole)[line - 1]);
    }),
  );
});
