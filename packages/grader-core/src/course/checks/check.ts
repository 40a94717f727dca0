import type { Adapter } from '@proj/adapter-api';
import type { Submission } from '../../model/submission.js';
import type { Course } from '../course.js';
import type { RubricFault, SuiteSpec } from '../rubric/rubric.js';

/** What every check has in a rubric. */
export interface CheckFields {
  readonly name: string;
  readonly suite?: string;
  /** With none, it can only take points off the total. */
  readonly points?: number;
  readonly deadline?: string;
}

export interface Loss {
  readonly points: number;
  /** The student reads it. */
  readonly reason: string;
}

/** A score is its points less these losses, so no point is ever lost without a reason. */
export interface Outcome {
  readonly losses: readonly Loss[];
  /** Remarks to the student that cost nothing. */
  readonly notes?: readonly string[];
}

export interface CheckKind<Spec extends CheckFields> {
  /** What its schema cannot say. Paths start at the check. */
  faults?(check: Spec, suite: SuiteSpec | undefined, adapter: Adapter | undefined): RubricFault[];
  /** Paths that it expects in a submission. They show which folder is the submission's top. */
  expects?(check: Spec): readonly string[];
  /** Called for several submissions at once, after their suites have run. */
  score(check: Spec, submission: Submission, course: Course): Promise<Outcome>;
}
