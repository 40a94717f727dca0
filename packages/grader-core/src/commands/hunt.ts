import { DEFAULT_HUNT, type HuntPlan } from '@proj/oracle';
import { wholeNumber, withExamples } from '@proj/program';
import type { Command } from 'commander';
import { checkCommand } from '../course/check-command.js';
import { withSession, type GraderContext } from '../features/session.js';
import { readSettings, withBuildOption, withGradingOptions } from './options.js';
import { readTask, withSeedOption, withShrinkRunsOption } from './oracle-options.js';

export function addHuntCommand(program: Command, context: GraderContext): void {
  const hunt = program
    .command('hunt')
    .description('search for the simplest input that a program gets wrong')
    .usage('--adapter ID [options] -- COMMAND…')
    .argument('[command...]', 'the program, which reads an input on standard input')
    .option('--runs <n>', 'how many inputs to try', wholeNumber(1), DEFAULT_HUNT.runs)
    .option('--save <dir>', 'write a find there as a test');
  withBuildOption(withGradingOptions(withShrinkRunsOption(withSeedOption(hunt)), context));
  withExamples(hunt, [
    'arbiter-grader hunt --adapter GAME/TASK -- python3 solve.py',
    'arbiter-grader hunt --adapter GAME/TASK --seed 7 --runs 5000 --save tests -- ./run',
  ]);
  hunt.action(async (command: string[], flags: HuntPlan & { save?: string }) => {
    const settings = readSettings(hunt, context);
    const task = readTask(settings, context);
    checkCommand(command, context.io, !settings.recipe.build);
    const { huntProgram } = await import('../features/hunt/hunt-program.js');
    const call = { task, command, plan: flags, save: flags.save };
    await withSession(context, settings, (session) => huntProgram(session, call));
  });
}
