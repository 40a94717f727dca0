import { wholeNumber, withExamples, type Context } from '@proj/program';
import type { Command } from 'commander';
import type { CollectFlags } from '../features/collect/collect.js';

export function addCollectCommand(program: Command, context: Context): void {
  const collect = program
    .command('collect')
    .description("clone a class's repositories into a folder of submissions")
    .usage('LIST… [options]')
    .argument('<lists...>', 'a CSV with a URL column, JSON forms, or a folder of them')
    .option('--out <dir>', 'where to put them', 'submissions')
    .option('--deadline <time>', 'where no commit is given, take the last one by this time')
    .option('--timezone <zone>', "of times that state none (default: the machine's)")
    .option('--roster <csv>', 'the students, for their extensions')
    .option('--jobs <n>', 'repositories to clone at once', wholeNumber(1, 64), 4)
    .option('--time-limit <seconds>', 'for cloning one repository', wholeNumber(1, 86_400), 300);
  withExamples(collect, [
    'arbiter-grader collect repositories.csv --deadline "2024-03-01 23:59"',
    'arbiter-grader collect forms --out submissions',
  ]);
  collect.action(async (lists: string[], flags: CollectFlags) => {
    await (await import('../features/collect/collect.js')).collect(context, lists, flags);
  });
}
