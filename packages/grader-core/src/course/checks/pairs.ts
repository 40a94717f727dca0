import { count } from '@proj/text';
import { oracleFaults, patternFaults } from '../rubric/field-faults.js';
import type { CheckFields, CheckKind, Loss } from './check.js';

export interface PairsCheck extends CheckFields {
  readonly suite: string;
  readonly points: number;
  readonly each?: number;
  readonly mix?: readonly { name: string; output: string; atLeast: number; penalty?: number }[];
}

const MOST_LISTED = 20;

/** Points for each valid, distinct pair that the student wrote. */
export const pairsCheck: CheckKind<PairsCheck> = {
  faults: ({ mix = [] }, suite) => [
    ...oracleFaults(suite),
    ...mix.flatMap(({ output }, index) => patternFaults(['mix', index, 'output'], output)),
  ],
  async score({ suite, points, each = 1, mix = [] }, submission, course) {
    const { accepted, refused } = await course.studentTests(submission, suite);
    const losses: Loss[] = [];
    const shortfall = points - each * accepted.length;
    if (shortfall > 0) {
      const asked = each > 0 ? ` of the ${Math.ceil(points / each)} asked for` : '';
      const reason = [
        `${count(accepted.length, 'valid, distinct test')}${asked}`,
        ...refused.slice(0, MOST_LISTED).map(({ name, reason }) => `${name}: ${reason}`),
        ...(refused.length > MOST_LISTED ? [`and ${refused.length - MOST_LISTED} more`] : []),
      ];
      losses.push({ points: shortfall, reason: reason.join('\n') });
    }
    if (accepted.length === 0) return { losses };

    const read = async (hash = ''): Promise<string> =>
      (await course.session.blobs.read(hash)).toString().trim();
    const outputs = mix.length ? await Promise.all(accepted.map(({ stored }) => read(stored))) : [];
    for (const { name, output, atLeast, penalty = 0 } of mix) {
      const found = outputs.filter((text) => new RegExp(output).test(text)).length;
      const reason = `${name}: ${found} of the ${atLeast} asked for`;
      if (found < atLeast) losses.push({ points: penalty, reason });
    }
    return { losses };
  },
};
