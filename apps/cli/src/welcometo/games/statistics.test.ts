import { expect, test } from 'vitest';
import { criticalT, estimate } from './statistics.js';

test.each([
  [1, 12.706],
  [2, 4.303],
  [3, 3.182],
  [4, 2.776],
  [9, 2.262],
  [30, 2.042],
  [199, 1.972],
  [100_000, 1.96],
])('with %i degrees of freedom, t is %f as in the printed tables', (degrees, t) => {
  expect(criticalT(degrees)).toBeCloseTo(t, 3);
});

test('the interval is the mean ± t × the standard error', () => {
  // The sample variance is 250, so the standard error is √50, and 2.7764 × 7.0711 = 19.632.
  const { mean, interval } = estimate([10, 20, 30, 40, 50]);
  expect(mean).toBe(30);
  expect(interval).toEqual([expect.closeTo(10.368, 2), expect.closeTo(49.632, 2)]);
});

test('one score has no interval', () => {
  expect(estimate([7])).toEqual({ mean: 7, interval: null });
});
