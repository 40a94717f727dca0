import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { exportGradescope } from '@proj/grader-core';
import { adapterOption, wholeNumber, withExamples } from '@proj/program';
import { count, oneLine } from '@proj/text';
import { Command } from 'commander';
import { callLibrary } from '../shared/call-library.js';
import type { GraderContext } from '../shared/context.js';
import { printWarnings } from '../shared/events.js';
import { courseOptions, withRubricOptions } from './course-options.js';
import {
  adapterOptionSpecs,
  gradingOptions,
  repeated,
  withBuildOption,
  withGradingOptions,
  withOnlyOption,
} from './options.js';

/** Those of `class` that make sense on another machine, for one submission. */
const TRAVELLING =
  /^(adapter|task|reference|encoding|\w+-limit|env|only|build|preset|rubric|deadline|timezone|dependencies|set)$/;

export function addExportCommand(program: Command, context: GraderContext): void {
  const gradescope = program
    .command('export')
    .description('pack the grader and the tests for another service')
    .command('gradescope')
    .description('write an autograder zip for Gradescope')
    .usage('--tests DIR [--preset NAME | --rubric FILE] [options] [-- COMMAND…]')
    .argument('[command...]', "the program, started in the submission's folder")
    .option('--tests <dir>', 'the tests, at any depth')
    .option('--out <file>', 'the zip to write', 'autograder.zip')
    // Node sees every core of Gradescope's host, but the container has a share of one.
    .option('--jobs <n>', 'programs to run at once', wholeNumber(1, 1024), 1)
    .option('--setup <command>', 'a shell line to add to setup.sh (repeatable)', repeated(String));
  const { options } = withBuildOption(
    withOnlyOption(withGradingOptions(withRubricOptions(new Command(), context), context)),
  );
  for (const option of options) if (TRAVELLING.test(option.name())) gradescope.addOption(option);
  for (const spec of adapterOptionSpecs(context)) gradescope.addOption(adapterOption(spec));
  withExamples(gradescope, [
    'arbiter-grader export gradescope --tests tests -- python3 solve.py',
    'arbiter-grader export gradescope --tests tests --rubric rubric.yaml --out hw1.zip',
    "arbiter-grader export gradescope --tests tests --setup 'apt-get install -y cmake' --build make -- ./run",
  ]);
  gradescope.action(
    async (command: string[], { out, setup }: { out: string; setup?: string[] }) => {
      // Once built, this module is part of one file in the folder that is the whole grader.
      const graderFolder = dirname(fileURLToPath(import.meta.url));
      const options = {
        ...gradingOptions(gradescope, context),
        ...courseOptions(gradescope),
        command,
        out,
        setup,
        graderFolder,
      };
      const { cases, warnings } = await callLibrary(context, (common) =>
        exportGradescope({ ...common, ...options }),
      );
      printWarnings(context.io, warnings);
      context.io.stderr.write(`Wrote ${oneLine(out)}, with ${count(cases, 'case')}.\n`);
    },
  );
}
