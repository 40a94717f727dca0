import { SetupError, type SubmissionView } from '@proj/adapter-api';
import { causeOf } from '@proj/text';
import { withProgress, type Emit } from '../../model/events.js';
import type { Submission } from '../../model/submission.js';
import { UnjudgedError } from '../../run/job-runner.js';
import { mapAtOnce } from '../../run/lanes.js';
import type { CaseResult, Graded } from '../../run/run-cases.js';
import type { Part, PartOutcome } from './parts.js';
import { viewOf, type Scoring } from './submission-view.js';
import type { ScoredPart } from './total.js';

/** One submission's results, and how each part of the rubric went. */
export interface Work {
  readonly cases: readonly CaseResult[];
  readonly scored: readonly ScoredPart[];
}

/** Scores each part for each submission. A check may run more jobs. */
export async function scoreWork(
  graded: readonly Graded[],
  parts: readonly Part[],
  scoring: Scoring,
  emit: Emit,
): Promise<Map<Submission, Work>> {
  const works = await withProgress(emit, { stage: 'checking', total: graded.length }, (step) =>
    mapAtOnce(graded, scoring.runner.capacity, async ({ submission, cases }) => {
      const view = viewOf(submission, scoring);
      const scored: ScoredPart[] = [];
      for (const part of parts) scored.push({ ...part, ...(await outcomeOf(part, view, cases)) });
      step();
      return [submission, { scored, cases }] as const;
    }),
  );
  return new Map(works);
}

/** A part that could not be judged costs the student nothing, and the rest of the class is still graded. */
async function outcomeOf(
  part: Part,
  view: SubmissionView,
  cases: readonly CaseResult[],
): Promise<PartOutcome> {
  try {
    return await part.score(view, cases);
  } catch (error) {
    // Any other fault of the set-up, such as a lost queue, would be the same for every submission.
    if (error instanceof SetupError && !(error instanceof UnjudgedError)) throw error;
    return { losses: [], unjudged: { points: 0, reason: causeOf(error) } };
  }
}
