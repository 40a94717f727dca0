import { count } from '@proj/text';
import { hookFaults } from '../rubric/field-faults.js';
import type { CheckFields, CheckKind } from './check.js';
import { measureStrength } from './test-strength.js';

export interface StrengthCheck extends CheckFields {
  readonly suite: string;
  readonly points: number;
  readonly enough?: number;
  readonly hidden?: boolean;
}

/** Points for the share of the adapter's mutants that the student's own valid pairs catch. */
export const strengthCheck: CheckKind<StrengthCheck> = {
  faults: (_, suite, adapter) => hookFaults(suite, adapter, 'mutants'),
  async score({ suite, points, enough = Infinity, hidden }, submission, course) {
    const { adapter } = course.suite(suite);
    const { accepted } = await course.studentTests(submission, suite);
    const strength = adapter && (await measureStrength(course.session.blobs, adapter, accepted));
    if (strength === undefined) return { losses: [] };
    const { caught, total, mutants } = strength;
    const wanted = Math.min(enough, total);
    if (caught >= wanted) return { losses: [] };

    const asked = wanted < total ? `, and ${wanted} were asked for` : '';
    const survivors = hidden ? [] : mutants.filter(({ caughtBy }) => caughtBy.length === 0);
    const reason = [
      `${count(accepted.length, 'valid test')} caught ${caught} of ${count(total, 'faulty program')}${asked}`,
      ...survivors.map(({ description }) => `not caught: a program that ${description}`),
    ];
    return {
      losses: [{ points: (points * (wanted - caught)) / wanted, reason: reason.join('\n') }],
    };
  },
};
