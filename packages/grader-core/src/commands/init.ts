import { withExamples } from '@proj/program';
import type { Command } from 'commander';
import type { GraderContext } from '../features/session.js';

export function addInitCommand(program: Command, context: GraderContext): void {
  const presets = [...context.catalogue.presets.values()];
  const width = Math.max(0, ...presets.map(({ name }) => name.length));
  const listed = presets.map(({ name, description }) => `${name.padEnd(width)}  ${description}`);
  const init = program
    .command('init')
    .description('write a rubric to edit')
    .argument('[dir]', 'where to write rubric.yaml and the files that it needs', '.')
    .option('--preset <name>', "start from a course's rubric")
    .addHelpText('after', ['\nPresets:', ...listed].join('\n  '));
  withExamples(init, ['arbiter-grader init', 'arbiter-grader init --preset NAME hw2']);
  init.action(async (folder: string, { preset }: { preset?: string }) => {
    await (await import('../features/init/write-rubric.js')).writeRubric(context, folder, preset);
  });
}
