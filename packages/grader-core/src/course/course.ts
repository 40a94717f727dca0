import type { Adapter, Options } from '@proj/adapter-api';
import type { Session } from '../features/session.js';
import type { Test } from '../inputs/tests/prepare-test.js';
import type { JobResult } from '../model/job.js';
import type { Submission } from '../model/submission.js';
import type { Setup } from '../run/job-runner.js';
import type { Running, SuiteSpec } from './rubric/rubric.js';

/** A rubric's suite, with the staff's tests for it. */
export interface CourseSuite {
  readonly spec: SuiteSpec;
  readonly adapter: Adapter | undefined;
  /** The values for the adapter's options, where a test has none of its own. */
  readonly options: Options;
  readonly tests: readonly Test[];
  /** How a submission is run on a test with these options. */
  setup(options?: Options): Setup;
}

/** The pairs that a student wrote for one suite. */
export interface StudentTests {
  /** Valid and distinct. */
  readonly accepted: readonly Test[];
  readonly refused: readonly { readonly name: string; readonly reason: string }[];
}

/** What a check may use. */
export interface Course {
  readonly session: Session;
  suite(name: string): CourseSuite;
  studentTests(submission: Submission, suite: string): Promise<StudentTests>;
  /** Runs a rubric's command in a private copy of a submission: sandboxed and journalled. */
  run(submission: Submission, running: Running): Promise<JobResult>;
}
