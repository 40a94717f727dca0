import type { Adapter } from '../adapter.js';
import type { Preset } from '../plugin.js';
import { checkPlugin } from './check-plugin.js';
import { PluginError } from './plugin-error.js';

/** A file's path or a package's name, as given to `--plugin`; or a module with its own importer. */
export type PluginSource = string | { readonly name: string; load(): Promise<unknown> };

/** All that the loaded plugins offer: adapters by id, and presets by name. */
export interface Catalogue {
  readonly adapters: ReadonlyMap<string, Adapter>;
  readonly presets: ReadonlyMap<string, Preset>;
}

/**
 * Loads and checks plugins. Paths and packages are looked for from `folder`.
 * @throws PluginError
 */
export async function loadPlugins(
  sources: readonly PluginSource[],
  folder: string,
): Promise<Catalogue> {
  const adapters = new Map<string, Adapter>();
  const presets = new Map<string, Preset>();
  for (const source of sources) {
    const name = typeof source === 'string' ? source : source.name;
    const plugin = checkPlugin(name, await importSource(source, folder));
    const add = <T>(kind: string, known: Map<string, T>, key: string, item: T): void => {
      if ((known.get(key) ?? item) !== item) {
        throw new PluginError(name, `there is already ${kind} called ${key}`);
      }
      known.set(key, item);
    };
    for (const adapter of plugin.adapters) add('an adapter', adapters, adapter.id, adapter);
    for (const preset of plugin.presets ?? []) add('a preset', presets, preset.name, preset);
  }
  return { adapters, presets };
}

async function importSource(source: PluginSource, folder: string): Promise<unknown> {
  if (typeof source !== 'string') return source.load();
  const { importPlugin } = await import('./import-plugin.js');
  return importPlugin(source, folder);
}
