import { auditTests } from '@proj/grader-core';
import { withExamples } from '@proj/program';
import type { Command } from 'commander';
import type { GraderContext } from '../shared/context.js';
import { runGrading } from './grade.js';
import { withGradingOptions, withOnlyOption } from './options.js';

/** Accepted, so that one set of options serves `run` and `audit`, but they change nothing. */
const PROGRAM_OPTIONS = [
  'jobs',
  'time-limit',
  'memory-limit',
  'output-limit',
  'sandbox',
  'cold-start',
  'expose',
  'env',
  'state',
];

export function addAuditCommand(program: Command, context: GraderContext): void {
  const audit = program
    .command('audit')
    .description('check the tests themselves against the right answers')
    .argument('[dir]', "the tests, at any depth, or a Kattis package (default: the task's own)")
    .option('--strength', 'also find the plausible mistakes that no test catches');
  withOnlyOption(withGradingOptions(audit, context));
  for (const option of audit.options) option.hideHelp(PROGRAM_OPTIONS.includes(option.name()));
  withExamples(audit, [
    'arbiter-grader audit tests',
    'arbiter-grader audit tests --strength',
    'arbiter-grader audit tests --reference solution.py',
    'arbiter-grader audit tests --adapter GAME/TASK --reporter json',
  ]);
  audit.action(async (tests: string | undefined, { strength }: { strength?: boolean }) => {
    await runGrading(audit, context, (options) => auditTests({ ...options, tests, strength }));
  });
}
