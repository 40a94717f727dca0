import type { ClassFiles, CourseOptions } from '@proj/grader-core';
import { Option, type Command } from 'commander';
import type { GraderContext } from '../shared/context.js';
import { repeated } from './options.js';

export function withRubricOptions(command: Command, { catalogue }: GraderContext): Command {
  const presets = [...catalogue.presets.keys()].join(', ');
  return command
    .addOption(new Option('--preset <name>', `a course's rubric: ${presets}`).conflicts('rubric'))
    .option('--rubric <file>', 'how to score; init writes one')
    .option('--roster <csv>', 'the students, with their teams and extensions')
    .option('--marks <csv>', 'marks that people gave, and overrides')
    .option('--pool <dir>', "the class's shared tests, in files or folders named for their authors")
    .option('--deadline <time>', "in place of the rubric's")
    .option(
      '--timezone <zone>',
      "of times that state none (default: the rubric's or the machine's)",
    )
    .option(
      '--with <part>',
      'also grade a part that is offered on request (repeatable)',
      repeated(String),
    )
    .option('--dependencies <dir>', 'installed libraries that submissions may use')
    .option(
      '--set <name=value>',
      "change one of the rubric's variables (repeatable)",
      repeated(String),
    );
}

/** What a parsed command was told about the course and the class. */
export function courseOptions(command: Command): CourseOptions & ClassFiles {
  const given = command.opts<CourseOptions & ClassFiles>();
  const { tests, preset, rubric, roster, marks, pool, deadline, timezone, dependencies, set } =
    given;
  const choices = { set, with: given.with, revealHidden: given.revealHidden };
  return {
    tests,
    preset,
    rubric,
    roster,
    marks,
    pool,
    deadline,
    timezone,
    dependencies,
    ...choices,
  };
}
