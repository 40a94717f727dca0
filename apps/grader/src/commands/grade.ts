import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { ClassReport, GradingOptions, ProgramReport } from '@proj/grader-core';
import type { Command } from 'commander';
import { callLibrary } from '../shared/call-library.js';
import type { GraderContext } from '../shared/context.js';
import { printWarnings } from '../shared/events.js';
import { statusOf } from '../shared/exit-status.js';
import { gradingOptions } from './options.js';

/**
 * Calls one of the library's grading functions with a command's options. Warnings that no terminal
 * report will show go to standard error, and the exit status follows the report.
 */
export async function runGrading<Json extends ProgramReport | ClassReport>(
  command: Command,
  context: GraderContext,
  call: (options: GradingOptions) => Promise<Json>,
): Promise<Json> {
  const options = gradingOptions(command, context);
  const resumes = command.options.some((option) => option.name() === 'fresh');
  printWarnings(context.io, idleFlagWarnings(command, mayRunPrograms(command, options)));
  const report = await callLibrary(context, (common) => call({ ...common, ...options }), {
    resumes,
  });
  const isShown = options.reporters?.some(({ name, file }) => name === 'terminal' && !file);
  if (!isShown) printWarnings(context.io, report.warnings);
  context.exitWith(statusOf(report));
  return report;
}

/** Some flags are accepted where they do nothing, so that one set of them serves several commands. */
function idleFlagWarnings(command: Command, runsPrograms: boolean): string[] {
  const given = command.options.filter(
    (option) => command.getOptionValueSource(option.attributeName()) === 'cli',
  );
  const hasQueue = given.some((option) => option.name() === 'queue');
  return given.flatMap((option) => {
    if (option.hidden && !runsPrograms)
      return `--${option.name()} has no effect, because ${command.name()} runs no program`;
    return hasQueue && option.name() === 'jobs'
      ? '--jobs has no effect with --queue; give it to each worker'
      : [];
  });
}

/** Even an audit runs programs, if it has a task or its tests are a Kattis package. */
function mayRunPrograms({ args }: Command, { task, reference }: GradingOptions): boolean {
  return (task ?? reference) !== undefined || existsSync(join(args[0] ?? '.', 'problem.yaml'));
}
