import { crossRun } from '@proj/grader-core';
import { withExamples } from '@proj/program';
import type { Command } from 'commander';
import type { GraderContext } from '../shared/context.js';
import { runGrading } from './grade.js';
import { withBuildOption, withFreshOption, withGradingOptions } from './options.js';
import { withQueueOptions } from './queue-options.js';

interface Flags {
  readonly pool?: string;
  readonly folder?: string;
}

export function addCrossCommand(program: Command, context: GraderContext): void {
  const cross = program
    .command('cross')
    .description("run every student's program on every student's tests")
    .usage('SUBMISSIONS [options] -- COMMAND…')
    .argument('<submissions>', 'a folder or a zip each, or a Canvas or Gradescope export')
    .argument('[command...]', "the program, started in each submission's folder")
    .option(
      '--tests, --pool <dir>',
      'shared tests, in files or folders named for their authors (default: those in the submissions)',
    )
    .option('--folder <path>', 'where the program and its tests are, inside each submission');
  withQueueOptions(withBuildOption(withGradingOptions(cross, context)));
  withFreshOption(cross);
  withExamples(cross, [
    'arbiter-grader cross submissions -- python3 solve.py',
    'arbiter-grader cross submissions --pool shared-tests --reporter html=cross.html -- ./run',
  ]);
  cross.action(async (submissions: string, command: string[], { pool, folder }: Flags) => {
    await runGrading(cross, context, (options) =>
      crossRun({ ...options, submissions, command, pool, folder }),
    );
  });
}
