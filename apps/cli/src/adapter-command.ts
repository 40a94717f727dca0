import type { Adapter } from '@proj/adapter-api';
import { adapterOption, adapterOptionValues, withExamples, type Context } from '@proj/program';
import type { Command } from 'commander';
import { runAdapter, type Flags } from './run-adapter.js';

/** Makes an adapter the command `arbiter GAME TASK`. */
export function addAdapterCommand(game: Command, adapter: Adapter, context: Context): void {
  const { options = [], examples = ['FILE', '< FILE'] } = adapter;
  const command = game
    .command(adapter.id.replace(/.*\//, ''))
    .description(adapter.description)
    .argument('[file...]', 'the inputs; standard input for none or -');
  for (const option of options) command.addOption(adapterOption(option));
  command.option('--explain', 'also say why, on standard error');
  if (adapter.draw) {
    command.option('--draw', 'print a picture for people, in place of the answer');
    command.option('--svg', 'print that picture as SVG');
  }
  withExamples(
    command,
    examples.map((rest) => `arbiter ${game.name()} ${command.name()} ${rest}`),
  );
  command.action((files: string[], flags: Flags) =>
    runAdapter({ adapter, flags, options: adapterOptionValues(command, options) }, files, context),
  );
}
