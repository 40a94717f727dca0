import type { ClassOptions } from '@proj/grader-core';
import type { Command } from 'commander';
import { repeated } from './options.js';

type HandBackOptions = Pick<ClassOptions, 'students' | 'column' | 'scale'>;

export function withUploadOptions(command: Command): Command {
  return command
    .option(
      '--student <who>',
      "grade only this student, and keep the others' grades (repeatable)",
      repeated(String),
    )
    .option('--column <name>', "the assignment's column in a platform's gradebook")
    .option('--scale', 'convert grades to the points that this column is out of');
}

export function uploadOptions(command: Command): HandBackOptions {
  const { student, column, scale } = command.opts<HandBackOptions & { student?: string[] }>();
  return { students: student, column, scale };
}
