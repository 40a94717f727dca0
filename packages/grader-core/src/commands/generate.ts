import { SetupError } from '@proj/adapter-api';
import { adapterOption, wholeNumber, withExamples } from '@proj/program';
import type { Command } from 'commander';
import type { GraderContext } from '../features/session.js';
import { adapterOptionSpecs, readSettings } from './options.js';
import { readTask, withSeedOption } from './oracle-options.js';

const MOST_TESTS = 10_000;

export function addGenerateCommand(program: Command, context: GraderContext): void {
  const generate = program
    .command('generate')
    .description('write a small suite of tests that catches every plausible mistake')
    .usage('--adapter ID --out DIR [options]')
    .option('--adapter <id>', 'the task, such as game/task')
    .option('--out <dir>', 'where to write the tests; those already there are kept')
    .option(
      '--count <n>',
      'how many to write (default: as few as catch every mutant)',
      wholeNumber(1, MOST_TESTS),
    );
  withSeedOption(generate);
  for (const spec of adapterOptionSpecs(context)) generate.addOption(adapterOption(spec));
  withExamples(generate, [
    'arbiter-grader generate --adapter GAME/TASK --out tests',
    'arbiter-grader generate --adapter GAME/TASK --count 50 --seed 8215 --out hidden',
  ]);
  generate.action(async ({ out, count, seed }: { out?: string; count?: number; seed: number }) => {
    const task = readTask(readSettings(generate, context), context);
    if (out === undefined) throw new SetupError('name the folder to write to with --out DIR');
    const { writeSuite } = await import('../features/hunt/write-suite.js');
    await writeSuite(context, task, { out, count, seed });
  });
}
