import { ExitError } from '@proj/program';
import { LOCAL_ZONE, readTime } from '../roster/time.js';
import type { Rubric } from './rubric.js';

export interface Deadlines {
  readonly zone: string;
  readonly exist: boolean;
  /** The deadline of a part that states this one, or none of its own. */
  readonly of: (written: string | undefined) => number | undefined;
}

/** `flag` replaces the rubric's own deadline, but not a suite's or a check's. */
export function readDeadlines(rubric: Rubric, flag: string | undefined): Deadlines {
  const zone = rubric.timezone ?? LOCAL_ZONE;
  const general = flag ?? rubric.deadline;
  const of = (written = general): number | undefined =>
    written === undefined ? undefined : readDeadline(written, zone);
  const parts = [...(rubric.suites ?? []), ...(rubric.checks ?? [])];
  return { zone, of, exist: of() !== undefined || parts.some(({ deadline }) => deadline) };
}

/** @throws ExitError, which only the flag can cause: a rubric's own have been checked */
export function readDeadline(text: string, zone: string): number {
  const time = readTime(text, zone);
  if (time.ok) return time.value;
  throw new ExitError(`--deadline: ${time.fault.message}`, { hint: time.fault.hint });
}
