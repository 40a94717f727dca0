import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { root, scratch } from '@proj/tooling/testing';
import { expect, test } from 'vitest';
import { run } from '../src/build.js';
import { GRADING } from '../src/calls.js';
import { copyCourse, copyState } from '../src/course.js';

async function regrade(call, edit = () => {}) {
  const folder = copyCourse(scratch());
  copyState(folder);
  edit(folder);
  const { stdout, stderr } = await run(root, call, folder);
  expect(stdout, stderr).not.toBe('');
  return JSON.parse(stdout);
}

const copy = (from, to) => (folder) => cpSync(join(folder, from), join(folder, to));
const mendBo = copy('class/ada/shout.sh', 'class/bo/shout.sh');
const spoilBo = copy('class/bo/shout.sh', 'nim-class/bo/play.sh');

test.each([
  { kind: 'plain', edit: mendBo, change: { name: 'bo', before: 1, after: 2 } },
  { kind: 'rubric', edit: mendBo, change: { name: 'bo', before: 34.1, after: 53.9 } },
  { kind: 'cross', edit: spoilBo, change: { name: 'bo', before: 1, after: 0 } },
])('a released state folder keeps the last $kind grades', async ({ kind, edit, change }) => {
  expect((await regrade(GRADING[kind], edit)).changes).toEqual([change]);
});

test('it remembers that marks were given', async () => {
  const { warnings } = await regrade(GRADING.rubric.replace(' --marks marks.csv', ''));
  expect(warnings).toContainEqual(expect.stringContaining('--marks marks.csv'));
});
