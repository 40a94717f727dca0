import type { Report } from '../../report/report.js';
import { isSingle } from '../account.js';
import type { Destination, Reporter } from '../reporter.js';
import { HEADER, numberOf, type Panel } from './data.js';
import { PAGE_END, pageStart } from './document.js';
import { columnsOf, type Column } from './grid.js';
import { createPackWriter, type PackWriter } from './packs.js';
import { casePanel, submissionPanel, testPanel, type Room } from './panels.js';
import { rememberingDetails } from './remember.js';

/** What the panels may take, in bytes, before they are shortened. */
const BUDGET = 40_000_000;
const LARGEST_PICTURE = 400_000;
const AMPLE: Room = {
  characters: 10_000,
  diffLines: 80,
  admits: (svg) => svg.length <= LARGEST_PICTURE,
};

/** One page that needs no other file. */
export function htmlReporter({ out }: Destination, budget: number = BUDGET): Reporter {
  return {
    async onEnd(report) {
      const columns = columnsOf(report);
      out.write(pageStart(report, columns));
      await writePanels(report, columns, createPackWriter(out), budget);
      out.write(PAGE_END);
    },
  };
}

async function writePanels(
  report: Report,
  columns: readonly Column[],
  packs: PackWriter,
  budget: number,
): Promise<void> {
  const rows = isSingle(report) ? (columns[0]?.cases.length ?? 0) : report.submissions.length;
  const add = (row: number, column: number, panel: Panel): void =>
    packs.add(numberOf({ row, column }, rows), panel);

  // The budget is released as the work goes on, so that the last tests fare no worse than the first.
  const tight: Room = { characters: 400, diffLines: 12, admits: (svg) => packs.has(svg) };
  const total = columns.flatMap(({ cases }) =>
    cases.filter((c) => c && c.verdict !== 'pass'),
  ).length;
  let done = 0;
  const room = (): Room =>
    packs.written <= budget * (0.1 + (0.9 * done) / (total || 1)) ? AMPLE : tight;

  if (!isSingle(report)) {
    report.submissions.forEach((submission, row) => add(row, HEADER, submissionPanel(submission)));
  }
  for (const [column, { cases }] of columns.entries()) {
    const source = isSingle(report) ? report : { ...report, details: rememberingDetails(report) };
    const sample = isSingle(report) ? undefined : cases.find(Boolean);
    if (sample) add(HEADER, column, await testPanel(report, sample, room()));
    for (const [row, result] of cases.entries()) {
      if (result === undefined) continue;
      add(row, column, await casePanel(source, result, room()));
      if (result.verdict !== 'pass') done++;
    }
  }
  packs.flush();
}
