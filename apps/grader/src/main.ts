import { loadPlugins } from '@proj/adapter-api/loader';
import { builtInPlugins } from '@proj/adapters';
import {
  addAuditCommand,
  addClassCommand,
  addCollectCommand,
  addCrossCommand,
  addExportCommand,
  addGenerateCommand,
  addHuntCommand,
  addInitCommand,
  addRunCommand,
  addWorkerCommand,
  guardMessages,
  type GraderContext,
} from '@proj/grader-core';
import { runProgram, splitPluginArguments, withExamples, type Io } from '@proj/program';
import type { Command } from 'commander';
import manifest from '../package.json' with { type: 'json' };

/** In the order of `--help`. A command imports its heavy code in its action. */
const COMMANDS: readonly ((program: Command, context: GraderContext) => void)[] = [
  addRunCommand,
  addAuditCommand,
  addClassCommand,
  addInitCommand,
  addCollectCommand,
  addHuntCommand,
  addGenerateCommand,
  addCrossCommand,
  addWorkerCommand,
  addExportCommand,
];

/** Runs `arbiter-grader`, and gives its exit status. */
export function main(args: readonly string[], io: Io): Promise<number> {
  return runProgram(
    {
      name: 'arbiter-grader',
      version: manifest.version,
      description: 'An autograder that knows the right answer.',
      async define(program, context) {
        const { plugins } = splitPluginArguments(args);
        const catalogue = await loadPlugins([...builtInPlugins, ...plugins], io.cwd);
        for (const add of COMMANDS) add(program, { ...context, catalogue, plugins });
        withExamples(program, [
          'arbiter-grader run tests -- python3 solve.py',
          'arbiter-grader audit tests',
          'arbiter-grader hunt --adapter GAME/TASK -- python3 solve.py',
          'arbiter-grader class submissions --tests tests --build make -- ./run',
        ]);
      },
    },
    args,
    guardMessages(args, io),
  );
}
