import type { Limits, Recipe } from '@proj/sandbox';
import type { Session } from '../features/session.js';
import type { Test } from '../inputs/tests/prepare-test.js';
import type { CaseJob, CaseRules, Job, JobResult, Source } from '../model/job.js';
import type { Submission } from '../model/submission.js';
import { jobKey } from './job-key.js';
import type { Receipt } from './state/journal.js';

/** How one program is run on tests. */
export interface Setup {
  readonly recipe: Recipe;
  readonly limits: Limits;
  readonly rules?: CaseRules | undefined;
}

/** The job that runs a program on a sound test. */
export function caseJob(source: Source, { recipe, limits, rules }: Setup, test: Test): CaseJob {
  const { inputHash: input, expected, options } = test;
  if (expected === undefined) throw new Error(`the test ${test.name} has no answer`);
  const adapter = test.adapter?.id;
  return { kind: 'case', source, recipe, limits, rules, input, expected, adapter, options };
}

/** A job's result from the journal, or else from the pool and into the journal. */
export async function runJournalled(
  session: Session,
  job: Job,
  label: string = '',
): Promise<{ result: JobResult; receipt: Receipt }> {
  const { journal, pool, jobs } = session;
  const key = jobKey(session, job, label);
  const earlier = journal.find(key);
  jobs[earlier ? 'reused' : 'run']++;
  if (earlier) return { result: journal.read(earlier), receipt: earlier };
  const result = await pool.run(job);
  return { result, receipt: journal.append(key, result) };
}

/** Runs any command in a private copy of a submission: built, sandboxed and journalled. */
export async function runCommand(
  session: Session,
  { source, problem }: Submission,
  { recipe, limits }: Setup,
): Promise<JobResult> {
  if (problem !== undefined) return { verdict: 'build-failed', timeMs: 0, message: problem };
  return (await runJournalled(session, { kind: 'command', source, recipe, limits })).result;
}
