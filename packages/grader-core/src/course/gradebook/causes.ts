// Why a whole submission, or a whole class, fails.
import { explainFailure, type FailureReason, type LanguageTable } from '@proj/sandbox';
import { splitLines } from '@proj/text';
import { groupBy } from '../../model/collections.js';
import type { JobResult } from '../../model/job.js';
import type { SubmissionReport } from '../../model/report.js';
import type { Submission } from '../../model/submission.js';
import type { JobRunner } from '../../run/job-runner.js';
import type { CaseResult, Graded } from '../../run/run-cases.js';
import type { Rubric } from '../rubric/rubric.js';
import { someNames } from './staff-warnings.js';

/** The one reason for which a submission fails every case of a suite. */
export interface Cause {
  readonly suite: string;
  /** A clause such as "there is no file main.py". */
  readonly reason: string;
  /** What the table of languages made of it, if anything. */
  readonly sign: FailureReason | undefined;
}

const REASON_LENGTH = 200;

/** For each suite of which a submission fails every case for one reason, that reason. */
export function causesOf({ cases }: Graded, runner: JobRunner, languages: LanguageTable): Cause[] {
  const judged = cases.filter(
    ({ verdict }) => verdict !== 'bad-test' && verdict !== 'grader-error',
  );
  return [...groupBy(judged, ({ suite }) => suite)].flatMap(([suite, own]) => {
    if (!own.every(({ verdict }) => verdict === 'crash' || verdict === 'build-failed')) return [];
    // What a program says on a single hidden input may give that input away.
    if (own.length === 1 && own[0].hidden && own[0].verdict === 'crash') return [];
    const reasonOf = (result: CaseResult): Omit<Cause, 'suite'> =>
      explain(result.receipt ? runner.read(result.receipt) : result, languages);
    const first = reasonOf(own[0]);
    return own.every((result) => reasonOf(result).reason === first.reason)
      ? [{ ...first, suite }]
      : [];
  });
}

function explain(result: JobResult, languages: LanguageTable): Omit<Cause, 'suite'> {
  const sign = explainFailure(result, languages);
  if (sign) return { sign, reason: sign.reason };
  const lines = splitLines(result.stderr ?? '').filter((line) => line.trim() !== '');
  // An interpreter's last line names the exception, but a compiler's only sums up.
  const said =
    result.verdict === 'crash' ? lines.at(-1) : lines.find((line) => /\berror\b/i.test(line));
  const ending =
    result.verdict === 'crash'
      ? `it ${result.message?.split('\n')[0]?.replace(/^killed/, 'was killed')}`
      : (result.message ?? '');
  const reason = said === undefined ? ending : `${ending}: ${said.trim()}`;
  return { sign: undefined, reason: reason.slice(0, REASON_LENGTH) };
}

/** The same report, which also says why all of its cases fail, if they do. */
export function withCauses(report: SubmissionReport, causes: readonly Cause[]): SubmissionReport {
  const suites = new Set(report.cases.map(({ suite }) => suite));
  const remarks = [...groupBy(causes, ({ reason }) => reason)].map(([reason, alike]) => {
    const where =
      alike.length === suites.size ? '' : ` of ${alike.map(({ suite }) => suite).join(', ')}`;
    return { reason, note: `every case${where} fails: ${reason}` };
  });
  const [first] = remarks;
  if (first === undefined) return report;
  // A submission that cannot be unpacked has that among its notes already.
  const news = remarks
    .filter(({ reason }) => !report.notes.includes(reason))
    .map(({ note }) => note);
  const cause = causes.length === suites.size && remarks.length === 1 ? first.reason : undefined;
  return { ...report, cause, notes: [...report.notes, ...news] };
}

/** What to tell staff before all else, if every submission fails in the same way. */
export function setupAlert(causes: readonly (readonly Cause[])[]): string | undefined {
  const [[first] = []] = causes;
  if (first === undefined || causes.length < 2) return undefined;
  const isAlike = (own: readonly Cause[]): boolean =>
    own.some(({ suite, reason }) => suite === first.suite && reason === first.reason);
  if (!causes.every(isAlike)) return undefined;
  const where = first.suite === '' ? '' : ` ${first.suite}`;
  return `the set-up is the likely cause, because every submission fails${where} in the same way: ${first.reason}`;
}

/** Warns of programs that are written for another version of their language than the one that ran them. */
export function versionWarnings(
  causes: ReadonlyMap<Submission, readonly Cause[]>,
  { variables = {} }: Rubric,
): string[] {
  const signs = [...causes].flatMap(([{ name }, own]) => {
    const sign = own.find((cause) => cause.sign?.kind === 'wrong-version')?.sign;
    return sign ? [{ name, ...sign }] : [];
  });
  return [...groupBy(signs, ({ language }) => language)].map(([language, alike]) => {
    const remedy = Object.hasOwn(variables, language) ? `--set ${language}=PROGRAM` : 'the command';
    return `${someNames(alike.map(({ name }) => name))}: ${alike[0].reason}; if that is allowed, name the interpreter with ${remedy}`;
  });
}
