import { expect, test } from 'vitest';
import { compareJson } from './compare-json.js';

test.each([
  ['{ "b": [1, 2],\r\n "a": null }', '{"a":null,"b":[1,2]}'],
  ['-0', '0'],
  ['[1.50, 0.0, 100.0]', '[15e-1, -0e5, 1E+2]'],
  ['"\\u0041"', '"A"'],
  ['false\ndone', 'false'],
  ['1'.repeat(56), '1'.repeat(56)],
])('%j is %j', (output, expected) => {
  expect(compareJson(output, expected)).toEqual({ ok: true });
});

test.each([
  ['1.0', '1', 'expected 1, got 1.0'],
  ['-1.5', '1.5', 'expected 1.5, got -1.5'],
  ['9007199254740992', '9007199254740993', 'expected 9007199254740993, got 9007199254740992'],
  ['"false"', 'false', 'expected false, got "false"'],
  ['{"a/b":[1,3,4]}', '{"a/b":[1,2,3]}', '/a~1b/1: expected 2, got 3'],
  ['[[]]', '[[1]]', '/0: expected an array of 1 item, got an array of 0 items'],
  ['[]', '{}', 'expected an object, got an array of 0 items'],
  ['{}', '{"toString":1}', 'the key "toString" is missing'],
  ['{"a":1}', '{}', 'the key "a" does not belong'],
  ['\n', 'true', 'expected true, got no output'],
  ['[1,\n', '[1]', 'line 2, column 1: not JSON: expected a value, but the text ends'],
])('%j is not %j', (output, expected, message) => {
  expect(compareJson(output, expected)).toEqual({ ok: false, message });
});

test('depth does not matter', () => {
  const deep = (leaf) => '['.repeat(2e5) + leaf + ']'.repeat(2e5);
  expect(compareJson(deep('1'), deep('1')).ok).toBe(true);
  expect(compareJson(deep('1'), deep('2')).message).toMatch(/^(\/0){100}…: expected 2, got 1$/);
});

test('an expected output that is not JSON is the caller’s fault', () => {
  expect(() => compareJson('1', 'one')).toThrow(SyntaxError);
});
