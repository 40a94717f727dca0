import { expect, test } from 'vitest';
import { isWithin, sortNaturally } from './paths.js';

test('names are ordered as people order them', () => {
  expect(sortNaturally(['t10', 'T2', 't1'], String)).toEqual(['t1', 'T2', 't10']);
});

test.each([
  ['/class/ann', '/class', true],
  ['/class', '/class', true],
  ['/classes/ann', '/class', false],
])('whether %s lies in %s is %s', (path, folder, expected) => {
  expect(isWithin(path, folder)).toBe(expected);
});
