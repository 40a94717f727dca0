import { loadPlugins } from '@proj/adapter-api/loader';
import { builtInPlugins } from '@proj/adapters';
import {
  runProgram,
  splitPluginArguments,
  withExamples,
  type Context,
  type Io,
} from '@proj/program';
import type { Command } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { addAdapterCommand } from './adapter-command.js';
import {
  addEncodingOption,
  hasOwnEncodingOption,
  splitEncodingArgument,
} from './encoding-option.js';

type GameCommands = { addCommands(game: Command, context: Context): void };

/** Commands that are more than an adapter, by game. */
const GAME_COMMANDS = new Map<string, () => Promise<GameCommands>>([
  ['welcometo', () => import('./welcometo/commands.js')],
  ['pgn', () => import('./pgn/commands.js')],
]);

/** Parses any call of `arbiter`, runs it, and gives the exit status. */
export function runCommandLine(args: readonly string[], io: Io): Promise<number> {
  return runProgram(
    {
      name: 'arbiter',
      version: manifest.version,
      description: 'Exact answers for Diplomacy, Welcome To and chess PGN.',
      define: (program, context) => addGames(program, context, args),
    },
    args,
    io,
  );
}

async function addGames(
  program: Command,
  plainContext: Context,
  args: readonly string[],
): Promise<void> {
  withExamples(program, [
    'arbiter diplomacy solve RunDiplomacy1.in',
    'arbiter welcometo player-state --explain < input1.json',
    'arbiter pgn board --ply 10 --draw game.pgn',
    'arbiter pgn --help',
  ]);
  const gameCommand = (name: string): Command =>
    program.commands.find((command) => command.name() === name) ??
    program.command(name).description('tasks from a plugin');
  for (const { name, description } of builtInPlugins) gameCommand(name).description(description);

  // A grader calls this thousands of times, so only the game that is named is loaded.
  const { plugins, others: rest } = splitPluginArguments(args);
  const { encoding, others } = splitEncodingArgument(rest);
  const [game = '', task] = others.filter((word) => word !== 'help');
  const builtIns = builtInPlugins.filter(({ name }) => name === game);
  const { adapters } = await loadPlugins([...builtIns, ...plugins], plainContext.io.cwd);
  const called = adapters.get(`${game}/${task}`);
  const context =
    called && hasOwnEncodingOption(called)
      ? plainContext
      : await addEncodingOption(program, encoding, plainContext);
  for (const adapter of adapters.values()) {
    addAdapterCommand(gameCommand(adapter.id.replace(/\/.*/, '')), adapter, context);
  }
  (await GAME_COMMANDS.get(game)?.())?.addCommands(gameCommand(game), context);
  for (const command of program.commands) addTaskExamples(command);
}

function addTaskExamples(game: Command): void {
  const task = `arbiter ${game.name()} ${game.commands[0]?.name()}`;
  withExamples(game, [`${task} FILE`, `${task} --help`]);
}
