import type { Plugin } from '@proj/adapter-api';
import { builtInPlugins } from '@proj/adapters';

export async function loadGame(game: string): Promise<Plugin> {
  const plugin = builtInPlugins.find(({ name }) => name === game);
  if (plugin === undefined) throw new RangeError(`there is no game called ${game}`);
  return plugin.load();
}
