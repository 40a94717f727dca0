import { basename, dirname, join, resolve } from 'node:path';
import { SetupError, type Adapter, type Options } from '@proj/adapter-api';
import { ancestors, realPath, statOf } from '@proj/files';
import { causeOf, count } from '@proj/text';
import { protectInputs } from '../../features/protect.js';
import type { Session } from '../../features/session.js';
import type { Blobs } from '../../run/store/blobs.js';
import { findTests, type Findings, type FoundTest } from './find-tests.js';
import { fillName } from './naming.js';
import { conventionsOf } from './pair.js';
import { badTest, brokenTest, prepareTest, type Test, type TestDraft } from './prepare-test.js';
import { selectTests } from './select-tests.js';
import { readTestFile } from './test-file.js';

export interface TestQuery {
  /** Without one, each folder's adapter is recognised. */
  readonly adapter?: Adapter | undefined;
  /** Values for the adapters' options. Each takes those that it declares. */
  readonly options?: Options | undefined;
  /** Names or patterns, as `--only` takes them. */
  readonly only?: readonly string[] | undefined;
  /** Whether a folder with no test is fine, as a student's may be. */
  readonly mayBeEmpty?: boolean | undefined;
}

export interface LoadedTests {
  readonly tests: readonly Test[];
  /** For every command: where no adapter could be told. */
  readonly warnings: readonly string[];
  /** For an audit: files that lack their partner. */
  readonly unpaired: readonly string[];
}

/**
 * Finds, reads and checks the tests in a folder, and hides their files from programs.
 * @throws SetupError if there is none
 */
export async function loadTests(
  session: Session,
  folder: string,
  query: TestQuery = {},
): Promise<LoadedTests> {
  const path = resolve(session.io.cwd, folder);
  if (!statOf(path)) throw new SetupError(`${folder}: no such file or folder`);
  const known = [...session.catalogue.adapters.values()];
  const found = await discoverTests(session, path, query.adapter);
  if (found.tests.length === 0 && !query.mayBeEmpty) {
    const names = conventionsOf(query.adapter ? [query.adapter] : known).map(({ naming }) =>
      fillName(naming.input, { id: naming.input.startsWith('{id}') ? 'NAME' : '1' }),
    );
    const hint = `a test's input is named like ${[...new Set(names)].join(', ')}`;
    throw new SetupError(`${folder}: there is no test in it`, { hint });
  }
  const chosen = selectTests(found.tests, query.only ?? []);
  if (chosen[0] && chosen.every(({ expectedFile, adapter }) => !expectedFile && !adapter)) {
    const ids = chosen[0].candidates.length > 0 ? chosen[0].candidates : known.map(({ id }) => id);
    throw new SetupError(`${folder}: no test has an expected file, and their task is not certain`, {
      hint: `name it with --adapter: ${ids.join(', ')}`,
    });
  }
  const tests = await enrolTests(session, chosen, query.options ?? {});
  const lone = chosen.filter(({ expectedFile }) => !expectedFile);
  return {
    tests,
    warnings: unrecognised(chosen, folder),
    unpaired: [
      ...lone.map(({ input, adapter }) => {
        const outcome = adapter ? "the adapter's answer is used" : 'name its task with --adapter';
        return `${input} has no expected file: ${outcome}`;
      }),
      ...found.orphans.map((file) => `${file} has no input, and is ignored`),
    ],
  };
}

/** Finds the staff's tests at an absolute path, and hides their files from programs. */
export async function discoverTests(
  session: Session,
  path: string,
  adapter: Adapter | undefined,
): Promise<Findings> {
  const found = await findTests(path, [...session.catalogue.adapters.values()], adapter);
  protectInputs(
    session,
    found.tests.flatMap(({ inputFile, expectedFile }) => [inputFile, expectedFile ?? inputFile]),
  );
  // A repository's history holds the expected outputs too.
  session.hide([...found.files, ...[path, ...ancestors(path)].map((up) => join(up, '.git'))]);
  session.testFiles.folders.add(realPath(path));
  return found;
}

/** Reads and checks some of the staff's tests, and notes them so that copies can be told. */
export async function enrolTests(
  session: Session,
  found: readonly FoundTest[],
  options: Options,
): Promise<Test[]> {
  const tests: Test[] = [];
  for (const each of found) {
    const test = await readTest(session.blobs, each, options);
    session.testFiles.add(each.inputFile, test.inputHash);
    if (each.expectedFile && test.stored) session.testFiles.add(each.expectedFile, test.stored);
    tests.push(test);
  }
  return tests;
}

/** Reads and checks one test that `findTests` found. */
async function readTest(blobs: Blobs, found: FoundTest, given: Options): Promise<Test> {
  const { name, input, inputFile, expectedFile, adapter } = found;
  const declared = adapter?.options ?? [];
  const options = Object.fromEntries(declared.map((option) => [option.name, given[option.name]]));
  const draft: TestDraft = { name, input, inputFile, adapter, options };
  const contents: Buffer[] = [];
  for (const file of expectedFile ? [inputFile, expectedFile] : [inputFile]) {
    try {
      contents.push(readTestFile(file));
    } catch (error) {
      return brokenTest(blobs, draft, badTest(`${basename(file)}: ${causeOf(error)}`));
    }
  }
  return prepareTest(blobs, draft, { input: contents[0] ?? '', expected: contents[1] });
}

function unrecognised(tests: readonly FoundTest[], root: string): string[] {
  const doubtful = tests.filter((test) => test.expectedFile && test.candidates.length > 0);
  const [first] = doubtful;
  if (first === undefined) return [];
  const where = join(root, dirname(first.input));
  return [
    `the adapter of ${count(doubtful.length, 'test')}, first in ${where}, is not certain, so outputs are compared as text; choose one with --adapter: ${first.candidates.join(', ')}`,
  ];
}
