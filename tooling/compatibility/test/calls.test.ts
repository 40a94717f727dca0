import { root, scratch } from '@proj/tooling/testing';
import { expect, test } from 'vitest';
import { fixtures, readJson, run } from '../src/build.js';
import { CALLS, parseReport } from '../src/calls.js';
import { copyCourse } from '../src/course.js';
import { differences } from '../src/differences.js';

const answers = readJson(fixtures, 'answers.json');

test('every recorded call is still made', () => {
  expect(CALLS.map(({ call }) => call)).toEqual(Object.keys(answers));
});

test.each(Object.keys(answers))('%s', async (call) => {
  const { status, report, text } = answers[call];
  const today = await run(root, call, copyCourse(scratch()));
  expect(today.status, today.stderr).toBe(status);
  if (text !== undefined) expect(today.stdout).toBe(text);
  if (report !== undefined) expect(differences(report, parseReport(today.stdout))).toEqual([]);
});

test.each([
  { change: 'a new field', today: { a: [{ score: 1, message: 'x', extra: 1 }] }, count: 0 },
  { change: 'other words', today: { a: [{ score: 1, message: 'y' }] }, count: 0 },
  { change: 'another value', today: { a: [{ score: 2, message: 'x' }] }, count: 1 },
  { change: 'a renamed field', today: { a: [{ score: 1, text: 'x' }] }, count: 1 },
  { change: 'a lost item', today: { a: [] }, count: 1 },
])('$change in a report makes $count differences', ({ today, count }) => {
  expect(differences({ a: [{ score: 1, message: 'x' }] }, today)).toHaveLength(count);
});
