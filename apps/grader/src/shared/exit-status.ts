import type { ClassReport, JsonCase, ProgramReport } from '@proj/grader-core';
import { EXIT, type ExitStatus } from '@proj/program';

/** A bad test is what an audit looks for. Anywhere else it is no fault of the program. */
export function statusOfProgram({ kind, cases }: ProgramReport): ExitStatus {
  if (kind === 'audit' && cases.some(({ verdict }) => verdict === 'bad-test')) {
    return Math.max(EXIT.failure, statusOfCases(cases)) as ExitStatus;
  }
  return statusOfCases(cases);
}

export function statusOfClass({ submissions }: ClassReport): ExitStatus {
  if (submissions.some(({ incomplete }) => incomplete)) return EXIT.couldNotRun;
  return statusOfCases(submissions.flatMap(({ cases }) => cases));
}

function statusOfCases(cases: readonly JsonCase[]): ExitStatus {
  if (cases.some(({ verdict }) => verdict === 'grader-error')) return EXIT.couldNotRun;
  const isFine = cases.every(({ verdict }) => verdict === 'pass' || verdict === 'bad-test');
  return isFine ? EXIT.success : EXIT.failure;
}
