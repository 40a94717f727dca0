import { summarise, type SubmissionReport } from '../model/report.js';
import type { Graded } from '../run/run-cases.js';

/** The scoring that needs no rubric: a point for each case passed. */
export function scoreByCases({ submission, cases }: Graded): SubmissionReport {
  const { name, students, notes } = submission;
  const summary = summarise(cases);
  const [score, possible] = [summary.passed, summary.total - summary.badTests];
  return { name, students, score, possible, parts: [], deductions: [], notes, summary, cases };
}
