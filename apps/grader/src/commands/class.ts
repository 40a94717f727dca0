import { gradeClass } from '@proj/grader-core';
import { withExamples } from '@proj/program';
import type { Command } from 'commander';
import type { GraderContext } from '../shared/context.js';
import { courseOptions, withRubricOptions } from './course-options.js';
import { runGrading } from './grade.js';
import { withBuildOption, withFreshOption, withGradingOptions, withOnlyOption } from './options.js';
import { classHuntOptions, withClassHuntOptions } from './oracle-options.js';
import { withQueueOptions } from './queue-options.js';
import { staffOptions, withStaffOptions } from './staff-options.js';
import { uploadOptions, withUploadOptions } from './upload-options.js';

export function addClassCommand(program: Command, context: GraderContext): void {
  const grade = program
    .command('class')
    .description('grade every submission of a class')
    .usage('SUBMISSIONS --tests DIR [--preset NAME | --rubric FILE] [options] [-- COMMAND…]')
    .argument('<submissions>', 'a folder or a zip each, or the download of a learning platform')
    .argument(
      '[command...]',
      "the program, started in each submission's folder (default: by its language)",
    )
    .option('--tests <dir>', 'the tests, at any depth');
  withFreshOption(withRubricOptions(grade, context)).option(
    '--reveal-hidden',
    'show hidden tests in feedback, once the deadline has passed',
  );
  withClassHuntOptions(grade);
  withStaffOptions(grade);
  withUploadOptions(grade);
  withQueueOptions(withBuildOption(withOnlyOption(withGradingOptions(grade, context))));
  withExamples(grade, [
    'arbiter-grader class submissions --tests tests -- python3 solve.py',
    'arbiter-grader class submissions --task task.yaml',
    'arbiter-grader class export.zip --tests tests --build make --reporter canvas=grades.csv -- ./run',
    'arbiter-grader class submissions --tests tests --hunt --save new-tests -- python3 solve.py',
    'arbiter-grader class submissions --rubric rubric.yaml --roster roster.csv --marks marks.csv',
  ]);
  grade.action(async (submissions: string, command: string[]) => {
    context.onLargeWork?.();
    const own = {
      ...courseOptions(grade),
      ...classHuntOptions(grade),
      ...staffOptions(grade),
      ...uploadOptions(grade),
      submissions,
      command,
    };
    await runGrading(grade, context, (options) => gradeClass({ ...options, ...own }));
  });
}
