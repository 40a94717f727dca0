import { spawnSync } from 'node:child_process';
import { installed, scratch } from '@proj/tooling/testing';
import fc from 'fast-check';
import { Parser } from 'tap-parser';
import { expect, test } from 'vitest';
import {
  AWKWARD,
  awkwardText,
  MIXED,
  report,
  result,
  saturated,
  submission,
  written,
} from './reports.js';

const prove = installed('prove');

async function parsed(found) {
  const events = Parser.parse(await written('tap', found), { strict: true });
  const all = (wanted) => events.filter(([kind]) => kind === wanted).map(([, value]) => value);
  expect([...all('extra'), ...all('bailout'), ...all('child')]).toEqual([]);
  expect(all('plan')[0].end).toBe(all('assert').length);
  return all('assert');
}

const outcomes = (points) =>
  points.map(({ ok, skip, todo }) => (todo ? 'todo' : skip ? 'skip' : ok));

test('each case of a class is a point, and a failure has its evidence', async () => {
  const points = await parsed(report('class', [submission('ada', MIXED), submission('bo', MIXED)]));
  expect(outcomes(points)).toEqual([true, false, 'skip', false, true, false, 'skip', false]);
  expect(points[5]).toMatchObject({ id: 6, name: 'bo: wrong', diag: { verdict: 'wrong-answer' } });
  expect(points[5].diag.details).toMatch(/- right\n {4}\+ wrong[^]*the traceback/);
});

test('a bad test fails an audit', async () => {
  const points = await parsed(report('audit', [submission('tests', MIXED.slice(2, 3))]));
  expect(points).toMatchObject([{ ok: false, name: 'faulty' }]);
});

test('a name with a hash or a backslash is read back', async () => {
  const cases = [result('a\\b # TODO', 'crash')];
  expect(await parsed(report('run', [submission('program', cases)]))).toMatchObject([
    { ok: false, name: 'a\\b # TODO', todo: false },
  ]);
});

test('no text adds a point, excuses a failure or breaks the details', () =>
  fc.assert(
    fc.asyncProperty(awkwardText, async (text) => {
      const points = await parsed(saturated(text));
      expect(outcomes(points)).toEqual([false, false, 'skip', true]);
      expect(points[1].diag.verdict).toBe('crash');
    }),
  ));

test.skipIf(!prove)('prove reads it, whatever its texts', async () => {
  const cwd = scratch({ 'all.tap': await written('tap', saturated(AWKWARD.join(''))) });
  const { stdout } = spawnSync(prove, ['--exec', 'cat', 'all.tap'], { cwd, encoding: 'utf8' });
  expect(stdout).toMatch(/Tests: 4 Failed: 2\)\n {2}Failed tests: {2}1-2\n/);
  expect(stdout).not.toContain('Parse errors');
});
