import { oneLine } from '@proj/text';
import { fullName, type CaseReport, type Report } from '../../model/report.js';
import { isProblem, isSingle } from '../account.js';
import { points } from '../grade-text.js';
import { HEADER, MARKS, NO_MARK, type GridData, type GridRow, type Spot } from './data.js';

export interface Column {
  readonly name: string;
  /** By row. */
  readonly cases: readonly (CaseReport | undefined)[];
}

export function columnsOf(report: Report): Column[] {
  const { submissions } = report;
  if (isSingle(report)) return [{ name: '', cases: submissions[0]?.cases ?? [] }];
  const columns = new Map<string, (CaseReport | undefined)[]>();
  for (const [row, { cases }] of submissions.entries()) {
    for (const result of cases) {
      const name = fullName(result);
      const column = columns.get(name) ?? submissions.map(() => undefined);
      column[row] = result;
      columns.set(name, column);
    }
  }
  return [...columns].map(([name, cases]) => ({ name: oneLine(name), cases }));
}

/** The columns that have a problem, worst first, each with the first row that has it. */
export function mostFailed(
  report: Report,
  columns: readonly Column[],
): (Spot & { readonly name: string; readonly failed: number; readonly ran: number })[] {
  const fails = (result: CaseReport | undefined): boolean => !!result && isProblem(report, result);
  return columns
    .map(({ name, cases }, column) => ({
      name,
      column,
      row: cases.findIndex(fails),
      failed: cases.filter(fails).length,
      ran: cases.filter(Boolean).length,
    }))
    .filter(({ failed }) => failed > 0)
    .sort((a, b) => b.failed - a.failed);
}

export function gridData(report: Report, columns: readonly Column[]): GridData {
  const problems = columns
    .flatMap(({ cases }) => cases)
    .flatMap((result) => (result && isProblem(report, result) ? MARKS[result.verdict] : []));
  const { row = 0, column = isSingle(report) ? 0 : HEADER } = mostFailed(report, columns)[0] ?? {};
  return {
    isSingle: isSingle(report),
    rows: isSingle(report) ? caseRows(report) : submissionRows(report, columns),
    columns: columns.map(({ name }) => name),
    problems: [...new Set(problems)].join(''),
    start: { row, column },
  };
}

function caseRows({ submissions }: Report): GridRow[] {
  return (submissions[0]?.cases ?? []).map((result) => ({
    name: oneLine(fullName(result)),
    note: result.verdict,
    score: Number(result.verdict === 'pass'),
    marks: MARKS[result.verdict],
  }));
}

function submissionRows({ submissions }: Report, columns: readonly Column[]): GridRow[] {
  const markOf = (result?: CaseReport): string => (result ? MARKS[result.verdict] : NO_MARK);
  return submissions.map(({ name, students, score }, row) => {
    const people = students.flatMap((student) => student.name ?? []).join(' and ');
    return {
      name: oneLine(name),
      people: people && people !== name ? oneLine(people) : undefined,
      note: String(points(score)),
      score,
      marks: columns.map(({ cases }) => markOf(cases[row])).join(''),
    };
  });
}
