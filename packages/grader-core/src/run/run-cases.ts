import { startProgress } from '@proj/program';
import type { Session } from '../features/session.js';
import type { Test } from '../inputs/tests/prepare-test.js';
import type { JobResult } from '../model/job.js';
import type { CaseReport } from '../model/report.js';
import type { Submission } from '../model/submission.js';
import { jobKey } from './job-key.js';
import { caseJob, runJournalled, type Setup } from './job-runner.js';
import { runInLanes } from './lanes.js';
import type { Receipt } from './state/journal.js';

/** Tests, and how a submission is run on them. */
export interface Suite extends Setup {
  /** Empty if it is the only one. */
  readonly name: string;
  readonly tests: readonly Test[];
}

/** A case's report, and the way to its details. A copy made with `{ ...result }` keeps that way. */
export interface CaseResult extends CaseReport {
  readonly test: Test;
  /** What ran, if anything did. */
  readonly origin: { readonly submission: Submission; readonly suite: Suite } | undefined;
  readonly receipt: Receipt | undefined;
}

/** A submission's results, before any scoring. */
export interface Graded {
  readonly submission: Submission;
  /** By suite, then by test. */
  readonly cases: readonly CaseResult[];
}

type Origin = NonNullable<CaseResult['origin']>;

/** Runs each submission on its suites, but for the results that the journal has already. */
export async function gradeSubmissions(
  session: Session,
  submissions: readonly Submission[],
  suitesFor: (submission: Submission) => readonly Suite[],
): Promise<Graded[]> {
  const plans = submissions.map((submission) => plan(session, submission, suitesFor(submission)));
  const total = plans.reduce((sum, { pending }) => sum + pending.length, 0);
  const progress = await startProgress(session.io, 'grading', total);

  function* tasks({ cases, pending }: Plan): Generator<() => Promise<void>> {
    for (const index of pending) {
      const { test, origin } = cases[index] as CaseResult & { origin: Origin };
      yield async () => {
        const job = caseJob(origin.submission.source, origin.suite, test);
        const { result, receipt } = await runJournalled(session, job, test.name);
        cases[index] = caseResult(test, result, origin, receipt);
        progress.advance(1);
      };
    }
  }

  try {
    await runInLanes(plans.map(tasks), session.pool.capacity);
  } finally {
    progress.stop();
  }
  return plans.map(({ submission, cases }) => ({ submission, cases }));
}

interface Plan {
  readonly submission: Submission;
  readonly cases: CaseResult[];
  /** The indexes of the cases still to run. */
  readonly pending: readonly number[];
}

const NOT_RUN: JobResult = { verdict: 'grader-error', timeMs: 0, message: 'it was never run' };

function plan(session: Session, submission: Submission, suites: readonly Suite[]): Plan {
  const { source, problem } = submission;
  const cases: CaseResult[] = [];
  const pending: number[] = [];
  for (const suite of suites) {
    const origin = { submission, suite };
    for (const test of suite.tests) {
      const fault =
        test.fault ?? (problem && { verdict: 'build-failed' as const, message: problem });
      if (fault) {
        cases.push(caseResult(test, { ...fault, timeMs: 0 }, origin));
        continue;
      }
      const receipt = session.journal.find(
        jobKey(session, caseJob(source, suite, test), test.name),
      );
      if (receipt) session.jobs.reused++;
      else pending.push(cases.length);
      cases.push(
        caseResult(test, receipt ? session.journal.read(receipt) : NOT_RUN, origin, receipt),
      );
    }
  }
  return { submission, cases, pending };
}

export function caseResult(
  test: Test,
  { verdict, timeMs, message }: JobResult,
  origin?: Origin,
  receipt?: Receipt,
): CaseResult {
  const { name, input, author, hidden = false } = test;
  const suite = origin?.suite.name ?? '';
  return { suite, name, input, verdict, timeMs, message, hidden, author, test, origin, receipt };
}
