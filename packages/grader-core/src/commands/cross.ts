import { withExamples } from '@proj/program';
import type { Command } from 'commander';
import { checkCommand } from '../course/check-command.js';
import { withSession, type GraderContext } from '../features/session.js';
import { withQueueOptions } from '../run/queue/options.js';
import { readSettings, withBuildOption, withGradingOptions } from './options.js';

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
  withExamples(cross, [
    'arbiter-grader cross submissions -- python3 solve.py',
    'arbiter-grader cross submissions --pool shared-tests --reporter html=cross.html -- ./run',
  ]);
  cross.action(async (submissions: string, command: string[], { pool, folder }: Flags) => {
    const settings = { ...readSettings(cross, context), resumes: true };
    checkCommand(command, context.io, false);
    const { crossRun } = await import('../features/cross/cross-run.js');
    const call = { submissions, command, pool, folder };
    await withSession(context, settings, (session) => crossRun(session, call));
  });
}
