import type { OptionSpec, Options } from '@proj/adapter-api';
import { Command, InvalidArgumentError, Option } from 'commander';

/** Takes each `--plugin` out of the arguments. Plugins add commands and options, so they load first. */
export function splitPluginArguments(args: readonly string[]): {
  plugins: string[];
  others: string[];
} {
  const plugins: string[] = [];
  const scanner = new Command()
    // With no value it is left for the real parse to refuse.
    .option('--plugin [module]', '', (module) => plugins.push(module));
  const { operands, unknown } = scanner.parseOptions([...args]);
  return { plugins, others: [...operands, ...unknown] };
}

/** The flag for an option that an adapter declares. */
export function adapterOption({ name, value, description, accepts }: OptionSpec): Option {
  return new Option(`--${name} <${value}>`, description).argParser((text) => {
    if (accepts === undefined || text.search(accepts.pattern) >= 0) return text;
    throw new InvalidArgumentError(`It must be ${accepts.description}.`);
  });
}

/** The values that a parsed command holds for these options. */
export function adapterOptionValues(command: Command, specs: readonly OptionSpec[]): Options {
  const valueOf = (spec: OptionSpec): string | undefined =>
    command.getOptionValue(adapterOption(spec).attributeName()) as string | undefined;
  return Object.fromEntries(specs.map((spec) => [spec.name, valueOf(spec)]));
}
