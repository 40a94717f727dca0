import { checkWork, formatCheck, rootOfWork, type CheckOptions } from '@proj/grader-core';
import { SELF_CHECK } from '@proj/oracle';
import {
  adapterOption,
  adapterOptionValues,
  amount,
  wholeNumber,
  withExamples,
} from '@proj/program';
import { SANDBOX_CHOICES } from '@proj/sandbox';
import { Option, type Command } from 'commander';
import { callLibrary } from '../shared/call-library.js';
import type { GraderContext } from '../shared/context.js';
import { adapterOptionSpecs, repeated } from './options.js';
import { withSeedOption } from './oracle-options.js';

interface Flags extends CheckOptions {
  readonly all?: boolean;
  readonly watch?: boolean;
  readonly timeLimit?: number;
}

export function addCheckCommand(program: Command, context: GraderContext): void {
  const presets = [...context.catalogue.presets.keys()].join(', ');
  const check = program
    .command('check')
    .description('for students: check your program or your whole hand-in, with no tests needed')
    .argument('[path]', 'a program, or the folder that you will hand in (default: this folder)')
    .option('--all', 'explain every fault, and not only the first')
    .option('--watch', 'check again whenever a file changes')
    .option('--preset <name>', `the assignment, if the files do not tell: ${presets}`)
    .option('--rubric <file>', 'the assignment, as a rubric from your course')
    .option('--task <path>', 'the assignment, as a task file or a Kattis package')
    .option('--reference <program>', 'the assignment, as a right solution')
    .option('--adapter <id>', 'the assignment, as one task such as game/task')
    .option('--part <name>', 'check only this part of the assignment')
    .option('--input <file>', 'run the program on this one input')
    .option('--runs <n>', 'generated inputs for each part', wholeNumber(1), SELF_CHECK.runs);
  withSeedOption(check)
    .option(
      '--time-limit <seconds>',
      `for one input (default: ${SELF_CHECK.seconds})`,
      amount(86_400),
    )
    .option('--set <name=value>', "change one of the rubric's variables", repeated(String))
    .option('--dependencies <dir>', 'installed libraries that the program may use')
    .addOption(
      new Option('--sandbox <kind>', 'how to confine the program').choices(SANDBOX_CHOICES),
    );
  for (const spec of adapterOptionSpecs(context)) check.addOption(adapterOption(spec));
  withExamples(check, [
    'arbiter-grader check',
    'arbiter-grader check solution.py --watch',
    'arbiter-grader check solution.py --task ../handout/task.yaml',
  ]);
  check.action(async (path: string | undefined, { all, watch, timeLimit, ...flags }: Flags) => {
    const { io } = context;
    const adapterOptions = adapterOptionValues(check, adapterOptionSpecs(context));
    const options = { ...flags, path, adapterOptions, limits: { seconds: timeLimit } };
    const checkOnce = async (): Promise<{ sandboxed: boolean }> => {
      const report = await callLibrary(context, (common) => checkWork({ ...common, ...options }));
      io.stdout.write(formatCheck(report, { all, colour: io.stdout.colour }));
      context.exitWith(report.ok ? 0 : 1);
      // The program runs in a copy, so every change to the files is the student's own.
      return { sandboxed: true };
    };
    if (!watch) return void (await checkOnce());
    const { watchAndRun } = await import('../shared/watch.js');
    const root = await callLibrary(context, (common) => rootOfWork({ ...common, ...options }));
    await watchAndRun({ paths: [root], ignored: [], run: checkOnce }, io);
  });
}
