// Runs a rubric's suites and checks on the submissions that count.
import { startProgress } from '@proj/program';
import type { Test } from '../../inputs/tests/prepare-test.js';
import type { Submission } from '../../model/submission.js';
import { runInLanes } from '../../run/lanes.js';
import { gradeSubmissions, type CaseResult, type Suite } from '../../run/run-cases.js';
import type { Loss, Outcome } from '../checks/check.js';
import { kindOf, type CheckSpec } from '../checks/kinds.js';
import type { Course, CourseSuite } from '../course.js';
import { howItEnded, lastWords } from '../last-words.js';
import { suiteLosses, suitePoints } from './score-suite.js';
import type { ScoredPart } from './total.js';

/** A column that the grader scores. */
export interface Part extends Omit<ScoredPart, keyof Outcome> {
  score(submission: Submission, cases: readonly CaseResult[]): Promise<Outcome>;
}

export interface Work {
  readonly cases: readonly CaseResult[];
  readonly scored: readonly ScoredPart[];
}

function possibleOf({ spec, tests }: CourseSuite): number {
  return suitePoints(spec, tests.filter(({ fault }) => fault?.verdict !== 'bad-test').length);
}

/** The parts' names and maximums alone, for reading the marks before anything is run. */
export function columnsOf(
  suites: readonly CourseSuite[],
  checks: readonly CheckSpec[],
): Pick<Part, 'name' | 'possible'>[] {
  return [
    ...suites.map((suite) => ({ name: suite.spec.name, possible: possibleOf(suite) })),
    ...checks.map(({ name, points = 0 }) => ({ name, possible: points })),
  ];
}

/** The suites that have tests, each followed by its checks, and then the other checks. */
export function partsOf(
  course: Course,
  suites: readonly CourseSuite[],
  checks: readonly CheckSpec[],
  deadlineOf: (written: string | undefined) => number | undefined,
): Part[] {
  const checksOf = (suite: CourseSuite | undefined): Part[] =>
    checks
      .filter((check) => check.suite === suite?.spec.name)
      .map((check) => ({
        name: check.name,
        possible: check.points ?? 0,
        deadline: deadlineOf(check.deadline ?? suite?.spec.deadline),
        score: (submission) => kindOf(check).score(check, submission, course),
      }));
  const suitePart = (suite: CourseSuite): Part => {
    const { spec } = suite;
    const possible = possibleOf(suite);
    return {
      name: spec.name,
      possible,
      deadline: deadlineOf(spec.deadline),
      async score(submission, cases) {
        const barred = await unmetRequirement(course, suite, submission);
        const own = cases.filter((result) => result.suite === spec.name);
        return {
          losses: barred
            ? [{ points: possible || (spec.deduct?.cap ?? 0), reason: barred }]
            : suiteLosses(spec, own),
        };
      },
    };
  };
  return [
    ...suites.flatMap((suite) => [suitePart(suite), ...checksOf(suite)]),
    ...checksOf(undefined),
  ];
}

async function unmetRequirement(
  course: Course,
  { spec }: CourseSuite,
  submission: Submission,
): Promise<Loss['reason'] | undefined> {
  if (spec.requires === undefined) return undefined;
  const result = await course.run(submission, { ...spec, command: spec.requires });
  if (result.verdict === 'pass' || result.verdict === 'build-failed') return undefined;
  return lastWords(result).join('\n') || howItEnded(result);
}

export async function scoreWork(
  { session }: Course,
  submissions: readonly Submission[],
  suites: readonly CourseSuite[],
  parts: readonly Part[],
): Promise<Map<Submission, Work>> {
  const runs = suites.flatMap(runsOf);
  const graded = await gradeSubmissions(session, submissions, () => runs);
  const order = new Map(suites.flatMap(({ tests }) => tests).map((test, index) => [test, index]));
  const placeOf = ({ test }: CaseResult): number => order.get(test) ?? 0;

  const work = new Map<Submission, Work>();
  const progress = await startProgress(session.io, 'checking', graded.length);
  function* task({ submission, cases }: (typeof graded)[number]): Generator<() => Promise<void>> {
    yield async () => {
      const scored: ScoredPart[] = [];
      for (const part of parts) scored.push({ ...part, ...(await part.score(submission, cases)) });
      work.set(submission, { scored, cases: cases.toSorted((a, b) => placeOf(a) - placeOf(b)) });
      progress.advance(1);
    };
  }
  try {
    await runInLanes(graded.map(task), session.pool.capacity);
  } finally {
    progress.stop();
  }
  return work;
}

/** A test's options may be words of the command, so each set of them is a run of its own. */
function runsOf(suite: CourseSuite): Suite[] {
  const byOptions = new Map<string, [Test, ...Test[]]>();
  for (const test of suite.tests) {
    const key = JSON.stringify(test.options);
    if (!byOptions.get(key)?.push(test)) byOptions.set(key, [test]);
  }
  return [...byOptions.values()].map((tests) => {
    return { name: suite.spec.name, tests, ...suite.setup(tests[0].options) };
  });
}
