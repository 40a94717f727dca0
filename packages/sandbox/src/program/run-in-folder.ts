import { sizeOfFolder } from '@proj/files';
import type { Run } from '../model/run.js';
import { runCold, runFairly, type RunOrder } from './attempts.js';
import type { SandboxContext } from './context.js';
import { prepareCommand, type LoadedFolder } from './prepare-command.js';

/** Runs a command whose writes stay in the program's folder, as a build's must. */
export function runInFolder(
  order: RunOrder,
  program: LoadedFolder,
  context: SandboxContext,
): Promise<Run> {
  const { root } = program;
  const command = prepareCommand(
    order.recipe,
    program,
    { isPrivate: false, uncopied: [] },
    context,
  );
  const before = sizeOfFolder(root);
  const place = { folder: root, growth: () => sizeOfFolder(root) - before };
  return runFairly(() => runCold(order, command, place, context), order, context);
}
