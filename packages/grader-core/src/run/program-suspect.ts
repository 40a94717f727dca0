import { SetupError } from '@proj/adapter-api';
import type { Suspect, Task } from '@proj/oracle';
import type { Session } from '../features/session.js';
import type { JobResult, Source } from '../model/job.js';
import { runJournalled, type Setup } from './job-runner.js';

/** A queue may take hundreds of jobs at once, but all that run past a find are wasted. */
const WIDEST = 16;

/** A run ended in `grader-error`, which is no evidence against the program. */
export class UnjudgedError extends SetupError {}

/** A program, built, confined and judged as it is on any test. */
export function programSuspect(
  session: Session,
  { adapter, options }: Task,
  source: Source,
  { recipe, limits, rules }: Setup,
): Suspect {
  const { blobs, pool } = session;
  const seconds = Math.min(limits.seconds, Math.max(1, limits.seconds / 10));
  return {
    width: Math.min(pool.capacity, WIDEST),
    async run(question, hurried) {
      const [input, expected] = [blobs.put(question.input), blobs.put(question.expected)];
      const how = { source, recipe, rules, limits: hurried ? { ...limits, seconds } : limits };
      const job = { kind: 'case', ...how, input, expected, adapter: adapter.id, options } as const;
      return orThrow((await runJournalled(session, job, input)).result);
    },
  };
}

function orThrow(result: JobResult): JobResult {
  if (result.verdict !== 'grader-error') return result;
  throw new UnjudgedError(`the program could not be run or judged: ${result.message}`);
}
