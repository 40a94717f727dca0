// Shares the staff's tests out among a rubric's suites.
import { basename, dirname, relative, sep } from 'node:path';
import type { Adapter, Options } from '@proj/adapter-api';
import { count, quote } from '@proj/text';
import type { Session } from '../features/session.js';
import { deriveTests } from '../inputs/tests/derive-tests.js';
import type { FoundTest } from '../inputs/tests/find-tests.js';
import { discoverTests, enrolTests } from '../inputs/tests/load-tests.js';
import { prepareTest, type Test } from '../inputs/tests/prepare-test.js';
import { matcher } from './rubric/patterns.js';
import type { SuiteSpec } from './rubric/rubric.js';

export interface SuiteWish {
  readonly spec: SuiteSpec;
  readonly adapter: Adapter | undefined;
  readonly options: Options;
}

/** Each suite's tests, in the order of the suites. `folder` is absolute. */
export async function loadSuiteTests(
  session: Session,
  suites: readonly SuiteWish[],
  folder: string | undefined,
): Promise<{ tests: Test[][]; warnings: string[] }> {
  const shares = folder === undefined ? undefined : await shareOut(session, suites, folder);
  const tests: Test[][] = [];
  const warnings = shares?.warnings ?? [];
  for (const [index, suite] of suites.entries()) {
    const own = await readSuite(session, suite, shares?.found[index] ?? []);
    const { hidden = false } = suite.spec;
    const isHidden = typeof hidden === 'boolean' ? () => hidden : nameMatcher(hidden);
    tests.push(own.map((test) => ({ ...test, hidden: isHidden(test) })));
    for (const pattern of typeof hidden === 'boolean' || own.length === 0 ? [] : hidden) {
      if (!own.some(nameMatcher([pattern])))
        warnings.push(`${suite.spec.name}: the pattern ${quote(pattern)} hides no test`);
    }
  }
  return { tests, warnings };
}

/** A pattern fits a test by its name or its input, with or without any of its folders. */
export function nameMatcher(patterns: readonly string[]): (test: Test) => boolean {
  const fits = matcher(patterns.flatMap((pattern) => [`**/${pattern}`, `**/${pattern}/**`]));
  return ({ name, input }) => fits(name) || fits(input);
}

async function readSuite(
  session: Session,
  { spec, adapter, options }: SuiteWish,
  found: readonly FoundTest[],
): Promise<Test[]> {
  if (spec.derive && adapter)
    return deriveTests(session, found, { adapter, options, wanted: spec.derive });
  if (spec.cases === undefined) return enrolTests(session, found, options);
  const written = spec.cases.map(({ name, input, output: expected }) =>
    prepareTest(session.blobs, { name, input: name, adapter, options }, { input, expected }),
  );
  return Promise.all(written);
}

/**
 * A suite takes the folders of its name. Where no folder has any suite's name, each suite takes the
 * tests that its adapter recognises, so that tests may also lie in folders named for their task.
 */
async function shareOut(
  session: Session,
  suites: readonly SuiteWish[],
  folder: string,
): Promise<{ found: FoundTest[][]; warnings: string[] }> {
  const searches = new Map<Adapter | undefined, readonly FoundTest[]>();
  for (const { adapter } of suites.filter(({ spec }) => !spec.cases)) {
    if (!searches.has(adapter))
      searches.set(adapter, (await discoverTests(session, folder, adapter)).tests);
  }
  const candidates = suites.map(({ spec, adapter }) =>
    spec.cases ? [] : (searches.get(adapter) ?? []),
  );
  let found = suites.map(({ spec }, index) =>
    inFolder(candidates[index] ?? [], spec.tests, folder),
  );
  if (suites.every(({ spec }, index) => spec.tests === undefined || found[index]?.length === 0)) {
    const named = suites.some(({ spec }) => spec.tests !== undefined);
    const recognised = named ? (await discoverTests(session, folder, undefined)).tests : [];
    found = suites.map(({ spec, adapter }, index) => {
      const isAlone = suites.findIndex((other) => other.adapter === adapter) === index;
      if (spec.tests === undefined || !adapter || !isAlone) return found[index] ?? [];
      return recognised.filter((test) => test.adapter === adapter);
    });
  }
  const used = new Set(found.flat().map(({ inputFile }) => inputFile));
  const unused = new Set(
    candidates.flat().flatMap((test) => (used.has(test.inputFile) ? [] : test.input)),
  );
  const [first] = unused;
  const warning = `${count(unused.size, 'test')} in no suite's folder, and not used; the first is ${first}`;
  return { found, warnings: first === undefined ? [] : [warning] };
}

/** The tests under any folder of this name, which then drops out of their own names. */
function inFolder(
  tests: readonly FoundTest[],
  name: string | undefined,
  root: string,
): FoundTest[] {
  const wanted = `/${name?.replace(/^\.\/|\/$/g, '')}/`;
  if (name === undefined || wanted === '/./') return [...tests];
  const inside = tests.filter(({ inputFile }) => {
    const path = [basename(root), relative(root, dirname(inputFile))].join(sep);
    return `/${path.replaceAll(sep, '/')}/`.includes(wanted);
  });
  const start = (test: FoundTest): string =>
    test.name.slice(0, `/${test.name}`.indexOf(wanted) + wanted.length - 1);
  const starts = new Set(
    inside.map((test) => (`/${test.name}`.includes(wanted) ? start(test) : '')),
  );
  const [shared = ''] = starts.size === 1 ? starts : [];
  return inside.map((test) => ({ ...test, name: test.name.slice(shared.length) }));
}
