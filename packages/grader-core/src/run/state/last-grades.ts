import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { GradeChange, SubmissionReport } from '../../model/report.js';
import { hashOf } from '../store/blobs.js';

interface Grades {
  readonly version: 1;
  readonly scores: readonly (readonly [name: string, score: number])[];
}

/** The grades that differ from the last finished run's, and how to make this run the last. */
export function compareGrades(
  state: string,
  subject: string,
  submissions: readonly SubmissionReport[],
): { changes: GradeChange[] | undefined; save(): void } {
  // One state folder may serve several assignments.
  const path = join(state, `grades-${hashOf(subject).slice(0, 12)}.json`);
  const before = readScores(path);
  const after = new Map(submissions.map(({ name, score }) => [name, score]));
  const changes =
    before &&
    [...new Set([...after.keys(), ...before.keys()])]
      .map((name) => ({ name, before: before.get(name) ?? null, after: after.get(name) ?? null }))
      .filter((change) => change.before !== change.after);
  return {
    changes,
    save() {
      const grades: Grades = { version: 1, scores: [...after] };
      writeFileSync(`${path}.new`, JSON.stringify(grades));
      renameSync(`${path}.new`, path);
    },
  };
}

function readScores(path: string): Map<string, number> | undefined {
  try {
    const grades = JSON.parse(readFileSync(path, 'utf8')) as Grades;
    return grades.version === 1 ? new Map(grades.scores) : undefined;
  } catch {
    return undefined;
  }
}
