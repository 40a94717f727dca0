import { realPath, throughShell } from '@proj/files';
import { DEFAULT_LIMITS } from '../model/limits.js';
import { withSupport } from '../model/recipe.js';
import type { Run } from '../model/run.js';
import { namingFullDisk } from './attempts.js';
import type { SandboxContext } from './context.js';
import type { LoadedFolder } from './prepare-command.js';
import { createPrivateRuns, type PrivateRuns } from './private-runs.js';
import type { Program, ProgramOptions, RunOptions } from './program.js';
import { runInFolder } from './run-in-folder.js';

const NOTHING_HIDDEN: ReadonlySet<string> = new Set();

export function loadProgram(options: ProgramOptions, context: SandboxContext): Program {
  const { isCopy = false, support, hidden = NOTHING_HIDDEN } = options;
  const root = realPath(options.folder);
  const recipe = withSupport(options.recipe, support);
  const account = context.confiner.accountFor({ root, isCopy });
  const program: LoadedFolder = { root, isCopy, support, hidden, account, confinements: new Map() };
  let privateRuns: PrivateRuns | undefined;

  async function run(asked: RunOptions = {}): Promise<Run> {
    const { input = '', limits = DEFAULT_LIMITS, judge, keepWrites = false } = asked;
    const { command } = asked.command ? withSupport({ command: asked.command }, support) : recipe;
    const order = {
      recipe: { ...recipe, command },
      input: typeof input === 'string' ? Buffer.from(input) : input,
      limits,
      judge,
      pipes: asked.pipes,
    };
    try {
      if (!keepWrites) {
        privateRuns ??= createPrivateRuns(program, context);
        return await privateRuns.run(order);
      }
      // The folder is about to change, so the copies of it will be out of date.
      close();
      return await runInFolder(order, program, context);
    } catch (error) {
      throw namingFullDisk(error, context.scratch);
    }
  }

  function close(): void {
    privateRuns?.close();
    privateRuns = undefined;
  }

  async function build(): Promise<Run | undefined> {
    if (options.recipe.build === undefined) return undefined;
    const { command, limits } = options.recipe.build;
    return run({ command: throughShell(command), limits, keepWrites: true });
  }

  return { build, run, close };
}
