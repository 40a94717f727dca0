import type { Adapter, Attempt, Judgement } from './adapter.js';
import { compareText } from './compare-text.js';

/** Judges as the grader does: by the adapter's `judge`, or else as text. */
export async function judgeAttempt(
  adapter: Adapter | undefined,
  attempt: Attempt,
): Promise<Judgement> {
  return adapter?.judge ? adapter.judge(attempt) : compareText(attempt.output, attempt.expected);
}
