import type { CaseReport, Report, SubmissionReport } from '../model/report.js';
import type { Destination, Reporter } from './reporter.js';

export function jsonReporter({ out }: Destination): Reporter {
  return {
    onEnd(report) {
      const [only] = report.submissions;
      if (only && (report.kind === 'run' || report.kind === 'audit')) {
        const cases = only.cases.map(caseFields);
        out.write(`${JSON.stringify({ ...commonFields(report), summary: only.summary, cases })}\n`);
        return;
      }
      // One submission a line, so that no string ever holds the whole class.
      const head = { ...commonFields(report), jobs: report.jobs, changes: report.changes ?? [] };
      out.write(`${JSON.stringify(head).slice(0, -1)},"submissions":[`);
      report.submissions.forEach((submission, index) => {
        out.write(`${index > 0 ? ',' : ''}\n${JSON.stringify(submissionFields(submission))}`);
      });
      out.write('\n]}\n');
    },
  };
}

function commonFields({ kind, sandboxed, notes, warnings, extra }: Report): object {
  return {
    version: 1,
    kind,
    ...(kind === 'audit' ? {} : { sandboxed, notes }),
    warnings,
    ...extra,
  };
}

function submissionFields(submission: SubmissionReport): object {
  const { name, score, possible, students, parts, deductions, notes, summary } = submission;
  const cases = submission.cases.map(caseFields);
  return { name, score, possible, students, parts, deductions, notes, summary, cases };
}

function caseFields(result: CaseReport): object {
  const { name, input, verdict, timeMs, message, author } = result;
  const [suite, hidden] = [result.suite || undefined, result.hidden || undefined];
  return { name, input, verdict, timeMs, message, suite, hidden, author };
}
