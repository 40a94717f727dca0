import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { echoTests, project } from '@proj/tooling/programs';
import { expect, test } from 'vitest';
import {
  loadClass,
  planClass,
  reportClass,
  runClass,
  scoreClass,
  withClass,
} from '../../src/index.js';
import { scores } from './helpers.js';

function aClass() {
  const cwd = project({ ...echoTests(2), 'class/ann/run': 'cat', 'class/bob/run': 'echo line 1' });
  const reporters = [{ name: 'csv', file: 'grades.csv' }];
  return { cwd, submissions: 'class', tests: 'tests', command: ['sh', 'run'], reporters };
}

test('each stage shows what it has found, and only the last one writes a report', async () => {
  const options = aClass();
  const hasReport = () => existsSync(join(options.cwd, 'grades.csv'));
  await withClass(options, async (opened) => {
    const loaded = await loadClass(opened);
    expect(loaded.submissions).toEqual(['ann', 'bob']);

    const planned = planClass(loaded);
    const names = planned.cases().map(({ submission, test }) => `${submission} ${test}`);
    expect(names).toEqual(['ann t1', 'ann t2', 'bob t1', 'bob t2']);

    const run = await runClass(planned);
    expect(run.verdicts().filter(({ verdict }) => verdict !== 'pass')).toEqual([
      { submission: 'bob', suite: '', test: 't2', verdict: 'wrong-answer' },
    ]);

    const scored = await scoreClass(run);
    expect(scores({ submissions: scored.grades })).toEqual({ ann: 2, bob: 1 });
    expect(hasReport()).toBe(false);

    expect(scores(await reportClass(scored))).toEqual({ ann: 2, bob: 1 });
    expect(hasReport()).toBe(true);
  });
});

test('a stage that is called after its class was closed is refused', async () => {
  const planned = await withClass(aClass(), async (opened) => planClass(await loadClass(opened)));
  await expect(runClass(planned)).rejects.toThrow('after its class had been closed');
});

test('a value that was edited, or that skips a stage, is refused', async () => {
  const options = aClass();
  await expect(loadClass(options)).rejects.toThrow('the value that withClass gives');
  await withClass(options, async (opened) => {
    const loaded = await loadClass(opened);
    expect(() => planClass({ ...loaded, submissions: [] })).toThrow('loadClass gives, unchanged');
    await expect(runClass(loaded)).rejects.toThrow('the value that planClass gives');
  });
});

test('what a stage shows cannot be edited in place', async () => {
  await withClass(aClass(), async (opened) => {
    const loaded = await loadClass(opened);
    expect(() => loaded.submissions.pop()).toThrow(TypeError);
    const { grades } = await scoreClass(await runClass(planClass(loaded)));
    expect(() => (grades[1].score = 100)).toThrow(TypeError);
    expect(() => (grades[1].cases[1].verdict = 'pass')).toThrow(TypeError);
  });
});

test('the warnings that scoring finds come with the grades', async () => {
  const options = { ...aClass(), command: ['sh', 'absent'] };
  await withClass(options, async (opened) => {
    const scored = await scoreClass(await runClass(planClass(await loadClass(opened))));
    expect(scored.warnings.join()).toContain('absent');
    expect((await reportClass(scored)).warnings).toEqual(scored.warnings);
  });
});
