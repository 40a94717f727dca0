import type { ClassReport, ProgramReport } from '@proj/grader-core';
import { EXIT, type ExitStatus } from '@proj/program';

export function statusOf(report: ProgramReport | ClassReport): ExitStatus {
  const graded =
    report.kind === 'class' || report.kind === 'cross' ? (report as ClassReport).submissions : [];
  const cases =
    graded.length > 0
      ? graded.flatMap((one) => one.cases)
      : ((report as Partial<ProgramReport>).cases ?? []);
  const verdicts = new Set(cases.map(({ verdict }) => verdict));
  if (verdicts.has('grader-error') || graded.some(({ incomplete }) => incomplete))
    return EXIT.couldNotRun;
  if ((report as Partial<ClassReport>).hunt?.unfinished.length) return EXIT.couldNotRun;
  verdicts.delete('pass');
  // A bad test is what an audit looks for. Anywhere else it is no fault of the program.
  if (report.kind !== 'audit') verdicts.delete('bad-test');
  return verdicts.size > 0 ? EXIT.failure : EXIT.success;
}
