import { expect, test } from 'vitest';
import { compareText } from './compare-text.js';

test.each([
  { differ: 'line ends', output: 'a\r\nb\r' },
  { differ: 'trailing blanks', output: 'a \t\nb \n' },
  { differ: 'final blank lines', output: 'a\nb\n\n \n' },
  { differ: 'the final line end', output: 'a\nb' },
])('texts that differ in $differ are the same', ({ output }) => {
  expect(compareText(output, 'a\nb\n')).toEqual({ ok: true });
});

test.each([
  { output: 'a\nB\n', message: 'line 2: expected "b", got "B"' },
  { output: ' a\nb\n', message: 'line 1: expected "a", got " a"' },
  { output: '\na\nb\n', message: 'line 1: expected "a", got ""' },
  { output: 'a\n', message: 'line 2: expected "b", got the end of the output' },
  { output: 'a\nb\nc\n', message: 'line 3: expected the end of the output, got "c"' },
])('$message', ({ output, message }) => {
  expect(compareText(output, 'a\nb\n')).toEqual({ ok: false, message });
});

test('long lines are quoted from where they part', () => {
  const same = 'x'.repeat(1000);
  expect(compareText(`${same}a`, `${same}b`).message).toMatch(/"…x{20}b", got "…x{20}a"$/);
});
