import type { Plugin } from '@proj/adapter-api';

/** A built-in plugin. Its code is imported on demand, so that a call pays for one game only. */
export interface BuiltInPlugin {
  /** The game, as in its adapters' ids. */
  readonly name: string;
  readonly description: string;
  load(): Promise<Plugin>;
}

export const builtInPlugins: readonly BuiltInPlugin[] = [
  {
    name: 'diplomacy',
    description: 'one round of simplified Diplomacy',
    load: () => import('./diplomacy/index.js'),
  },
  {
    name: 'welcometo',
    description: 'the board game Welcome To',
    load: () => import('./welcometo/index.js'),
  },
  {
    name: 'pgn',
    description: 'chess games in Portable Game Notation',
    load: () => import('./pgn/index.js'),
  },
];
