import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { awkwardText, MIXED, report, saturated, submission, written } from './reports.js';

const part = (name, score, possible) => ({ name, score, possible });

test('a gradebook has the columns that Canvas wants, a column a part and a row a student', async () => {
  const team = submission('team-1', [], {
    students: [
      { name: 'Sample, Ada', id: '11', sisId: 'S1', login: 'ada', section: 'A' },
      { name: 'Bo Example', email: 'bo@example.org' },
    ],
    ...{ score: 0.1 + 0.2, possible: 10, notes: ['late', 'renamed'] },
    parts: [part('tests', 2.3, 8), part('style', -2, 2)],
  });
  const absent = submission('cleo', [], { possible: 10, parts: [part('style', 0, 2)] });
  expect((await written('csv', report('class', [team, absent]))).split('\n')).toEqual([
    'Student,ID,SIS User ID,SIS Login ID,Section,Score,tests,style,Submission,Notes',
    'Points Possible,,,,,10,8,2,(read only),(read only)',
    '"Sample, Ada",11,S1,ada,A,0.3,2.3,-2,team-1,"late; renamed"',
    'Bo Example,,,bo@example.org,,0.3,2.3,-2,team-1,"late; renamed"',
    'cleo,,,,,0,,0,cleo,',
    '',
  ]);
});

test('Canvas takes no student for the row of maximums, and no part for another column', async () => {
  const sly = submission('Points Possible', [], { parts: [part('Score', 1, 1)] });
  const [header, , row] = parse(await written('csv', report('class', [sly])));
  expect(new Set(header).size).toBe(header.length);
  expect(row[0]).toBe('points possible');
});

test('one program has a row for each case', async () => {
  const text = await written('csv', report('run', [submission('program', MIXED.slice(0, 2))]));
  expect(parse(text)).toEqual([
    ['Case', 'Input', 'Verdict', 'Time (ms)', 'Message'],
    ['good', 'good.in', 'pass', '12', ''],
    ['wrong', 'wrong.in', 'wrong-answer', '12', 'the reason for wrong'],
  ]);
});

test.each([
  { name: 'Zoë', path: '/grades.csv', hasMark: true },
  { name: 'Zoe', path: '/grades.csv', hasMark: false },
  { name: 'Zoë', path: undefined, hasMark: false },
])('a byte order mark for $name in $path: $hasMark', async ({ name, path, hasMark }) => {
  const text = await written('csv', report('class', [submission(name)]), path);
  expect(text.startsWith('\uFEFFStudent,')).toBe(hasMark);
});

test('no text becomes a formula, a row or a column', () =>
  fc.assert(
    fc.asyncProperty(awkwardText, async (text) => {
      const rows = parse(await written('csv', saturated(text)));
      expect(rows.map((row) => row.length)).toEqual([9, 9, 9]);
      for (const cell of rows.flat()) expect(cell).not.toMatch(/^\s*[=+\-@＝]|\p{Cc}/u);
    }),
  ));
