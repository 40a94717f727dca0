import { count } from '@proj/text';
import { isFailure, type CaseReport } from '../../model/report.js';
import type { Loss } from '../checks/check.js';
import type { SuiteSpec } from '../rubric/rubric.js';

const MOST_NAMED = 10;

/** The most that a suite can earn, with this many sound cases. */
export function suitePoints({ points, each = 1, deduct }: SuiteSpec, sound: number): number {
  return points ?? (deduct ? 0 : each * sound);
}

/** What a suite's failed cases cost. A bad test counts neither way. */
export function suiteLosses(spec: SuiteSpec, cases: readonly CaseReport[]): Loss[] {
  const sound = cases.filter(({ verdict }) => verdict !== 'bad-test').length;
  const failed = cases.filter(({ verdict }) => isFailure(verdict));
  const [first] = failed;
  if (first === undefined) return [];
  const { deduct } = spec;
  const uncapped = failed.length * (deduct?.each ?? suitePoints(spec, sound) / sound);
  const points = Math.min(uncapped, deduct?.cap ?? Infinity);
  const capped = points < uncapped ? `, and at most ${points} in all` : '';
  const rate = deduct ? ` (${deduct.each} each${capped})` : '';
  const which = first.verdict === 'build-failed' ? first.message : namesOf(failed);
  return [
    { points, reason: `${failed.length} of ${count(sound, 'case')} failed${rate}: ${which}` },
  ];
}

function namesOf(failed: readonly CaseReport[]): string {
  const shown = failed.filter(({ hidden }) => !hidden).map(({ name }) => name);
  const hidden = failed.length - shown.length;
  return [
    ...shown.slice(0, MOST_NAMED),
    ...(shown.length > MOST_NAMED ? [`${shown.length - MOST_NAMED} more`] : []),
    ...(hidden > 0 ? [`${hidden} hidden`] : []),
  ].join('; ');
}
