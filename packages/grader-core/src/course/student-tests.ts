// Decides which of a student's pairs count.
import { causeOf, decodeText } from '@proj/text';
import type { Session } from '../features/session.js';
import { prepareTest, type Test } from '../inputs/tests/prepare-test.js';
import { fingerprint, isStrictJson } from '../inputs/tests/same-input.js';
import type { Submission } from '../model/submission.js';
import type { CourseSuite, StudentTests } from './course.js';
import type { StudentTestRules } from './rubric/rubric.js';
import { submittedPairs, type TestPool, type WrittenPair } from './student-pairs.js';
import { nameMatcher } from './suite-tests.js';

export interface Authors {
  readonly pool: TestPool | undefined;
  /** The names under which each submission's students may have written to the pool. */
  readonly users: ReadonlyMap<Submission, readonly string[]>;
  /** Every name that someone in the class goes by. */
  readonly everyone: readonly string[];
}

export interface StudentTestSource {
  of(submission: Submission, suite: CourseSuite): Promise<StudentTests>;
  /** The valid tests of all these submissions that the staff's tests do not already have. */
  shared(submissions: readonly Submission[], suite: CourseSuite): Promise<Test[]>;
}

/** So that no one student's tests can swamp the class's run, or its grades. */
const SHARED = { tests: 100, bytes: 2 ** 20 };

/** Why an input earns nothing, by its fingerprint. */
type Taken = Map<string, string>;

export function createStudentTests(
  session: Session,
  suites: readonly CourseSuite[],
  { pool, users, everyone }: Authors,
): StudentTestSource {
  const pooled = memoised((suite: CourseSuite) => pool?.(suite, everyone));
  const pairsOf = async (submission: Submission, suite: CourseSuite): Promise<WrittenPair[]> => [
    ...(await submittedPairs(session, submission, suite)),
    ...[...new Set(users.get(submission)?.map((user) => user.toLowerCase()))].flatMap(
      (user) => pooled(suite)?.get(user) ?? [],
    ),
  ];
  const keyOf = async (test: Test, { spec }: CourseSuite): Promise<string> =>
    keyOfText(await session.blobs.read(test.inputHash), spec.studentTests ?? {});
  const earlierThan = ({ spec }: CourseSuite): CourseSuite[] =>
    suites.filter((other) => spec.studentTests?.notFrom?.includes(other.spec.name));

  const takenByStaff = memoised(async (suite: CourseSuite): Promise<Taken> => {
    const { original, notByStaff = [] } = suite.spec.studentTests ?? {};
    const isStudents = nameMatcher(notByStaff);
    const taken: Taken = new Map();
    for (const earlier of earlierThan(suite)) {
      for (const test of earlier.tests) taken.set(await keyOf(test, suite), usedIn(earlier));
    }
    for (const test of original ? suite.tests.filter((one) => !isStudents(one)) : []) {
      taken.set(await keyOf(test, suite), "it is a copy of one of the staff's tests");
    }
    return taken;
  });

  async function sift(submission: Submission, suite: CourseSuite): Promise<StudentTests> {
    const rules = suite.spec.studentTests ?? {};
    const taken = new Map(await takenByStaff(suite));
    for (const earlier of earlierThan(suite)) {
      for (const pair of await submittedPairs(session, submission, earlier)) {
        taken.set(keyOfText(await pair.input(), rules), usedIn(earlier));
      }
    }
    const accepted: Test[] = [];
    const refused: { name: string; reason: string }[] = [];
    const own = new Set<string>();
    for (const pair of await pairsOf(submission, suite)) {
      const test = await examine(session, pair, suite, submission.name);
      const key = typeof test === 'string' ? '' : await keyOf(test, suite);
      // The pool usually holds a copy of each of the submission's pairs.
      if (pair.isPooled && own.has(key)) continue;
      const reason = typeof test === 'string' ? test : taken.get(key);
      if (reason !== undefined) refused.push({ name: pair.name, reason });
      else if (typeof test !== 'string') {
        accepted.push(test);
        if (!pair.isPooled) own.add(key);
        taken.set(key, `it has the same input as ${pair.name}`);
      }
    }
    return { accepted, refused };
  }

  const sifted = memoised((suite: CourseSuite) => memoised((one: Submission) => sift(one, suite)));
  return {
    of: (submission, suite) => sifted(suite)(submission),
    async shared(submissions, suite) {
      const sound = suite.tests.filter(({ fault }) => !fault);
      const known = new Set(await Promise.all(sound.map((test) => keyOf(test, suite))));
      const tests: Test[] = [];
      for (const submission of submissions) {
        const { accepted } = await sifted(suite)(submission);
        for (const test of accepted.slice(0, SHARED.tests)) {
          if ((await session.blobs.read(test.inputHash)).length > SHARED.bytes) continue;
          const key = await keyOf(test, suite);
          if (!known.has(key)) tests.push(test);
          known.add(key);
        }
      }
      return tests;
    },
  };
}

const usedIn = ({ spec }: CourseSuite): string => `its input was already used in ${spec.name}`;

function memoised<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const values = new Map<Key, Value>();
  return (key) => {
    if (!values.has(key)) values.set(key, compute(key));
    return values.get(key) as Value;
  };
}

function stripped(bytes: Buffer, { strip }: StudentTestRules): string {
  return strip ? decodeText(bytes).replace(new RegExp(strip, 'g'), '') : decodeText(bytes);
}

function keyOfText(bytes: Buffer, rules: StudentTestRules): string {
  return fingerprint(stripped(bytes, rules), rules.json ?? false);
}

/** A pair as a test, or why it is not a valid one. */
async function examine(
  { blobs }: Session,
  pair: WrittenPair,
  { spec, adapter, options }: CourseSuite,
  author: string,
): Promise<Test | string> {
  const rules = spec.studentTests ?? {};
  if (!pair.isPooled && rules.names && !new RegExp(`^(?:${rules.names})$`).test(pair.name)) {
    return `its name does not have the form ${rules.names}`;
  }
  if (pair.output === undefined) return 'it has no expected output beside it';
  let input: string, expected: string;
  try {
    [input, expected] = [stripped(await pair.input(), rules), stripped(await pair.output(), rules)];
  } catch (error) {
    return causeOf(error);
  }
  if (input.trim() === '') return 'it is empty';
  if (rules.json && !isStrictJson(input)) return 'it is not JSON';
  if (rules.json && !isStrictJson(expected)) return 'its expected output is not JSON';
  const name = `${author}/${pair.name.replace(/(?<=.)\.[^.]*$/, '')}`;
  const draft = { name, input: pair.name, adapter, options, author, hidden: spec.hidden === true };
  const test = await prepareTest(blobs, draft, { input, expected });
  return (
    test.fault?.message.split('\n')[0]?.replace(`${pair.name}:`, 'at ').replace('at  ', '') ?? test
  );
}
