// Every `arbiter welcometo` call loads this file, so each command's work is behind an `import()`.
import { withExamples, type Context } from '@proj/program';
import { Option, type Command } from 'commander';
import type { DrawFlags } from './draw.js';

export function addCommands(game: Command, context: Context): void {
  addDraw(game.command('draw'), context);
}

function variantOption(description: string): Option {
  return new Option('--variant <name>', description).choices(['base', 'advanced']);
}

function addDraw(command: Command, context: Context): void {
  command
    .description('draw a sheet or a game state, with its changes and faults marked')
    .argument('[file...]', 'up to one game state and two sheets; standard input for none or -')
    .option('--svg', 'print SVG, in place of text for the terminal')
    .addOption(variantOption('the rules to check by (default: the one that the states use)'))
    .action(async (files: string[], flags: DrawFlags) =>
      (await import('./draw.js')).draw(files, flags, context),
    );
  withExamples(command, [
    'arbiter welcometo draw sheet.json',
    'arbiter welcometo draw --svg before.json after.json > changes.svg',
    'arbiter welcometo draw input1.json output1.json',
  ]);
}
