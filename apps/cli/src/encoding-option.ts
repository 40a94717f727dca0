import type { Adapter } from '@proj/adapter-api';
import { encodingLabel, ExitError, type Context } from '@proj/program';
import { Command } from 'commander';

/** Takes `--encoding` out of the arguments, so that the game's name can be found among the rest. */
export function splitEncodingArgument(args: readonly string[]): {
  encoding: string | undefined;
  others: string[];
} {
  // With no value it is left for the real parse to refuse.
  const scanner = new Command().option('--encoding [name]');
  const { operands, unknown } = scanner.parseOptions([...args]);
  const { encoding } = scanner.opts<{ encoding?: string | true }>();
  return { encoding: encoding === true ? undefined : encoding, others: [...operands, ...unknown] };
}

/** A plugin's task may have an option of the same name, which then keeps the plugin's meaning. */
export function hasOwnEncodingOption({ options = [] }: Adapter): boolean {
  return options.some(({ name }) => name === 'encoding');
}

/** Adds `--encoding` to every command, and gives the context in which they read their inputs. */
export async function addEncodingOption(
  program: Command,
  name: string | undefined,
  context: Context,
): Promise<Context> {
  program.option('--encoding <name>', 'read the inputs in this encoding, such as windows-1251');
  if (name === undefined) return context;
  program.hook('preAction', (_, command) => {
    if (command.registeredArguments.length > 0) return;
    throw new ExitError(`--encoding does not go with ${command.name()}, which reads no file`);
  });
  return { ...context, io: { ...context.io, encoding: await encodingLabel(name) } };
}
