import { SetupError } from '@proj/adapter-api';
import { withExamples } from '@proj/program';
import type { Fault } from '@proj/sandbox';
import type { Command } from 'commander';
import { publish } from '../features/publish.js';
import { scoreByCases } from '../features/score.js';
import { withSession, type GraderContext, type Session } from '../features/session.js';
import { auditStrength } from '../features/strength-report.js';
import { loadTests } from '../inputs/tests/load-tests.js';
import { programInPlace } from '../model/submission.js';
import { caseResult } from '../run/run-cases.js';
import { readSettings, withGradingOptions, withOnlyOption } from './options.js';

const UNCHECKED: Fault = {
  verdict: 'grader-error',
  message: 'no adapter is known to check it against; name one with --adapter',
};

/** Accepted, so that one set of options serves `run` and `audit`, but they change nothing. */
const PROGRAM_OPTIONS = [
  'jobs',
  'time-limit',
  'memory-limit',
  'output-limit',
  'sandbox',
  'expose',
  'env',
  'state',
];

export function addAuditCommand(program: Command, context: GraderContext): void {
  const audit = program
    .command('audit')
    .description('check the tests themselves against the right answers')
    .argument('<dir>', 'the tests, at any depth')
    .option('--strength', 'also find the plausible mistakes that no test catches');
  withOnlyOption(withGradingOptions(audit, context));
  for (const option of audit.options) option.hideHelp(PROGRAM_OPTIONS.includes(option.name()));
  withExamples(audit, [
    'arbiter-grader audit tests',
    'arbiter-grader audit tests --strength',
    'arbiter-grader audit tests --adapter GAME/TASK --reporter json',
  ]);
  audit.action(async (folder: string, { strength = false }: { strength?: boolean }) => {
    // No program runs, so there is no sandbox to try.
    const settings = { ...readSettings(audit, context), sandbox: 'none' as const };
    await withSession(context, settings, (session) => auditTests(session, folder, strength));
  });
}

async function auditTests(session: Session, folder: string, withStrength: boolean): Promise<void> {
  const { tests, unpaired } = await loadTests(session, folder, session.settings);
  if (!tests.some(({ adapter }) => adapter)) {
    throw new SetupError(`${folder}: it is not certain which task these tests are for`, {
      hint: `name it with --adapter: ${[...session.catalogue.adapters.keys()].join(', ')}`,
    });
  }
  // An input with neither an adapter nor an expected file claims nothing, and gets only a warning.
  const claims = tests.filter(({ adapter, stored }) => adapter ?? stored);
  const cases = claims.map((test) => {
    const finding = test.adapter ? (test.fault ?? { verdict: 'pass' as const }) : UNCHECKED;
    return caseResult(test, { ...finding, timeMs: 0 });
  });
  const submission = { ...programInPlace(session.io.cwd), name: 'tests' };
  const submissions = [scoreByCases({ submission, cases })];
  const strength = withStrength ? await auditStrength(session.blobs, tests) : undefined;
  const warnings = [...unpaired, ...(strength?.warnings ?? [])];
  await publish(session, { ...strength, kind: 'audit', title: folder, submissions, warnings });
}
