import { EXIT, type ExitStatus } from '@proj/program';
import type { CaseDetails, CaseReport, Report } from '../model/report.js';
import { readDetails } from '../reports/details.js';
import { reproduction } from '../reports/reproduce.js';
import type { CaseResult } from '../run/run-cases.js';
import { compareGrades } from '../run/state/last-grades.js';
import type { Session } from './session.js';

/** What a command has found. Each case must be a `CaseResult`, or a copy of one. */
export interface Findings extends Pick<
  Report,
  'kind' | 'title' | 'submissions' | 'warnings' | 'extra' | 'tables' | 'conclusion'
> {
  /** What is being graded, to find its last grades in the state folder. The default is the title. */
  readonly subject?: string;
}

/** Gives the findings to every reporter, and sets the exit status. */
export async function publish(session: Session, findings: Findings): Promise<Report> {
  const { state, pool, jobs } = session;
  const { subject = findings.title, ...shown } = findings;
  const grades = state && compareGrades(state, `${shown.kind} ${subject}`, shown.submissions);
  const report: Report = {
    ...shown,
    sandboxed: pool.conditions.sandboxed,
    notes: shown.kind === 'audit' ? [] : pool.conditions.notes,
    changes: grades ? grades.changes : undefined,
    jobs,
    elapsedMs: Math.round(performance.now() - session.startedAt),
    details: (result) => detailsOf(session, result as CaseResult),
  };
  await session.reporter.onEnd(report);
  if (grades) grades.save();
  for (const { cases } of report.submissions) {
    for (const result of cases) session.exitWith(statusFor(result, report));
  }
  return report;
}

function detailsOf(session: Session, result: CaseResult): Promise<CaseDetails> {
  const recorded = result.receipt && session.journal.read(result.receipt);
  return readDetails(session.blobs, result.test, recorded, reproduction(result, session.io.cwd));
}

function statusFor({ verdict }: CaseReport, { kind }: Report): ExitStatus {
  if (verdict === 'grader-error') return EXIT.couldNotRun;
  const isFine = verdict === 'pass' || (verdict === 'bad-test' && kind !== 'audit');
  return isFine ? EXIT.success : EXIT.failure;
}
