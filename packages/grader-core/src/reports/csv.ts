import type { Destination, Reporter } from '@proj/adapter-api';
import { oneLine } from '@proj/text';
import { stringify } from 'csv-stringify/sync';
import { fullName, type Report, type SubmissionReport } from '../model/report.js';
import { isSingle } from './account.js';
import { points } from './grade-text.js';

type Row = readonly (string | number | undefined)[];

/** Canvas wants exactly these first, and takes each later column for an assignment. */
const WHO = ['Student', 'ID', 'SIS User ID', 'SIS Login ID', 'Section'];
const REMARKS = ['Submission', 'Notes'];
/** Canvas knows its row of maximums by these words, and skips a column that is marked so in it. */
const POSSIBLE = 'Points Possible';
const SKIPPED = '(read only)';
const FORMULA = /^\s*[=+\-@＝＋－＠]/;

/** A class's gradebook, or one program's cases. */
export function csvReporter({ out, path }: Destination): Reporter {
  return {
    onEnd(report) {
      const rows = isSingle(report) ? caseRows(report) : gradebookRows(report);
      const cells = rows.map((row) => row.map(asCell));
      // Where the decimal mark is a comma, a spreadsheet splits an unquoted cell at a semicolon.
      const text = stringify(cells, { quoted_match: /^'|;/ });
      // Without a byte order mark, Excel misreads accents.
      out.write(path !== undefined && /\P{ASCII}/u.test(text) ? `\uFEFF${text}` : text);
    },
  };
}

function asCell(value: Row[number]): string | number {
  if (typeof value === 'number') return points(value);
  const text = oneLine(value ?? '');
  return FORMULA.test(text) ? `'${text}` : text;
}

function caseRows({ submissions }: Report): Row[] {
  const cases = submissions.flatMap((submission) => submission.cases);
  return [
    ['Case', 'Input', 'Verdict', 'Time (ms)', 'Message'],
    ...cases.map((each) => [fullName(each), each.input, each.verdict, each.timeMs, each.message]),
  ];
}

function gradebookRows({ submissions }: Report): Row[] {
  const parts = new Map<string, number>();
  for (const { name, possible } of submissions.flatMap((submission) => submission.parts)) {
    parts.set(name, Math.max(possible, parts.get(name) ?? possible));
  }
  const most = submissions.reduce((best, { possible }) => Math.max(best, possible), 0);
  const fixed = [...WHO, 'Score', ...REMARKS];
  const titles = [...parts.keys()].map((name) => (fixed.includes(name) ? `${name} (part)` : name));
  return [
    [...WHO, 'Score', ...titles, ...REMARKS],
    [POSSIBLE, '', '', '', '', most, ...parts.values(), ...REMARKS.map(() => SKIPPED)],
    ...submissions.flatMap((submission) => studentRows(submission, [...parts.keys()])),
  ];
}

function studentRows(submission: SubmissionReport, parts: readonly string[]): Row[] {
  const { name, students, score, notes } = submission;
  const scores = parts.map((part) => submission.parts.find((each) => each.name === part)?.score);
  return (students.length > 0 ? students : [{}]).map((student) => [
    // A student of this name would set the maximums for the whole class.
    (student.name ?? student.login ?? student.email ?? name).replaceAll(
      POSSIBLE,
      POSSIBLE.toLowerCase(),
    ),
    ...[student.id, student.sisId, student.login ?? student.email, student.section],
    // An empty cell is one that an import leaves alone.
    ...[score, ...scores].map((points) => (submission.incomplete ? undefined : points)),
    ...[name, notes.join('; ')],
  ]);
}
