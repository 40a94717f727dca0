import { resolve } from 'node:path';
import { SetupError, type Options } from '@proj/adapter-api';
import { statOf } from '@proj/files';
import { quote } from '@proj/text';
import type { Session } from '../features/session.js';
import { selectTests } from '../inputs/tests/select-tests.js';
import { fullName } from '../model/report.js';
import type { Setup } from '../run/job-runner.js';
import { checkCommand } from './check-command.js';
import type { CourseSuite } from './course.js';
import type { LoadedRubric } from './rubric/load-rubric.js';
import type { SuiteSpec } from './rubric/rubric.js';
import type { SetupMaker } from './setups.js';
import { loadSuiteTests, type SuiteWish } from './suite-tests.js';

export interface SuiteFlags {
  readonly tests?: string | undefined;
  /** Replaces each suite's own, unless it is empty. */
  readonly command: readonly string[];
}

/**
 * Every suite of a rubric, with its tests. Those that are left out have none.
 * @throws SetupError if a suite lacks a sound test or its command
 */
export async function loadSuites(
  session: Session,
  loaded: LoadedRubric,
  flags: SuiteFlags,
  setupOf: SetupMaker,
): Promise<{ suites: CourseSuite[]; warnings: string[] }> {
  const specs = loaded.rubric.suites ?? [];
  const folder = findTestFolder(session, specs, flags.tests ?? loaded.tests);
  const wishes = specs.map((spec) => wishOf(session, spec));
  const { tests, warnings } = await loadSuiteTests(session, wishes, folder);
  const suites = wishes.map((wish, index): CourseSuite => {
    const setup = suiteSetups(session, wish, flags, setupOf);
    return { ...wish, tests: tests[index] ?? [], setup };
  });

  const empty = suites.filter(({ tests }) => tests.length === 0);
  const lacking =
    empty.length === suites.length ? empty : empty.filter(({ spec }) => !spec.optional);
  if (lacking.length > 0) {
    const names = lacking.map(({ spec }) => quote(spec.name)).join(', ');
    const folders = lacking.flatMap(({ spec }) => spec.tests ?? []).join(', ');
    throw new SetupError(`${flags.tests ?? loaded.tests}: there is no test in it for ${names}`, {
      hint: folders ? `${loaded.name} looks for folders called ${folders}` : undefined,
    });
  }
  const chosen = keepOnly(suites, session.settings.only);
  chosen.forEach(checkSound);
  return { suites: chosen, warnings };
}

/** With only bad tests nobody could fail, and even an empty folder would earn the suite's points. */
function checkSound({ spec, tests }: CourseSuite): void {
  const cause = tests[0]?.fault?.message.split('\n')[0];
  if (cause === undefined || tests.some(({ fault }) => !fault)) return;
  throw new SetupError(`every test of ${quote(spec.name)} is bad, so it cannot be graded`, {
    hint: `the first fault is: ${cause}`,
  });
}

function findTestFolder(
  { io }: Session,
  specs: readonly SuiteSpec[],
  given: string | undefined,
): string | undefined {
  if (given === undefined) {
    if (specs.every(({ cases }) => cases)) return undefined;
    throw new SetupError('name the folder of tests with --tests DIR');
  }
  if (statOf(resolve(io.cwd, given))) return resolve(io.cwd, given);
  throw new SetupError(`${given}: no such file or folder`);
}

function wishOf({ catalogue, settings }: Session, spec: SuiteSpec): SuiteWish {
  const unnamed = spec.cases ? undefined : settings.adapter;
  const adapter = spec.adapter === undefined ? unnamed : catalogue.adapters.get(spec.adapter);
  const given = Object.entries(settings.options).filter(
    ([name, value]) =>
      value !== undefined && (adapter?.options?.some((o) => o.name === name) ?? !adapter),
  );
  return { spec, adapter, options: { ...spec.options, ...Object.fromEntries(given) } };
}

function suiteSetups(
  { settings, io }: Session,
  { spec, options: own }: SuiteWish,
  flags: SuiteFlags,
  setupOf: SetupMaker,
): CourseSuite['setup'] {
  const command = flags.command.length > 0 ? flags.command : spec.command;
  const running = { ...spec, command, build: settings.recipe.build?.command ?? spec.build };
  // One object for each, as a recipe's fingerprint is kept by its identity.
  const made = new Map<string, Setup>();
  const setup = (options: Options = own): Setup => {
    const key = JSON.stringify(options);
    if (!made.has(key)) made.set(key, { ...setupOf(running, options), rules: spec.rules });
    return made.get(key) as Setup;
  };
  const { recipe } = setup();
  const isSupplied = recipe.path?.length || recipe.command[0]?.includes('{');
  if (!isSupplied || recipe.command.length === 0) checkCommand(recipe.command, io, false);
  return setup;
}

function keepOnly(suites: readonly CourseSuite[], only: readonly string[]): CourseSuite[] {
  const named = suites.flatMap(({ spec, tests }) =>
    tests.map((test) => ({
      test,
      input: test.input,
      name: fullName({ ...test, suite: spec.name }),
    })),
  );
  const chosen = new Set(selectTests(named, only).map(({ test }) => test));
  return suites.map((suite) => ({
    ...suite,
    tests: suite.tests.filter((test) => chosen.has(test)),
  }));
}
