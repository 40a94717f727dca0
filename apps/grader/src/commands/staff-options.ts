// The flags of `class` that look at the class as a whole.
import type { ClassOptions } from '@proj/grader-core';
import type { Command } from 'commander';
import { repeated } from './options.js';

type StaffOptions = Pick<ClassOptions, 'comments' | 'similar' | 'starter' | 'earlier'>;

export function withStaffOptions(command: Command): Command {
  return command
    .option('--comments <file>', 'comments and deductions for groups that make one mistake')
    .option('--similar', 'rank pairs of submissions by the code that they share')
    .option(
      '--starter <path>',
      'code that was handed out, for --similar (repeatable)',
      repeated(String),
    )
    .option(
      '--earlier <path>',
      "an earlier year's submissions, for --similar (repeatable)",
      repeated(String),
    );
}

export function staffOptions(command: Command): StaffOptions {
  const { comments, similar, starter, earlier } = command.opts<StaffOptions>();
  return { comments, similar, starter, earlier };
}
