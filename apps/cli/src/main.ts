import type { Adapter } from '@proj/adapter-api';
import { builtInPlugins } from '@proj/adapters';
import { runWork, type Io } from '@proj/program';
import { runAdapter } from './run-adapter.js';

/** Runs `arbiter`, and gives its exit status. */
export async function main(args: readonly string[], io: Io): Promise<number> {
  const adapter = await plainTask(args);
  if (adapter === undefined) return (await import('./command-line.js')).runCommandLine(args, io);
  const call = { adapter, options: {}, flags: {} };
  return runWork('arbiter', io, (context) => runAdapter(call, args.slice(2), context));
}

/**
 * The adapter of a call that is only `GAME TASK [FILE…]`. A grader makes thousands of these, and
 * they have nothing to parse, so they are spared the time that it takes to load the parser.
 */
async function plainTask(args: readonly string[]): Promise<Adapter | undefined> {
  if (args.some((word) => word.startsWith('-'))) return undefined;
  const [game, task] = args;
  const plugin = await builtInPlugins.find(({ name }) => name === game)?.load();
  return plugin?.adapters.find(({ id }) => id === `${game}/${task}`);
}
