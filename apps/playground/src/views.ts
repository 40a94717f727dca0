import type { ComponentType } from 'preact';
import { CheckView } from './check/check-view.js';
import type { ViewProps } from './work/use-work.js';

export interface View {
  /** What follows `#/` in the address: the section, a slash and the game. */
  readonly path: string;
  readonly label: string;
  readonly heading: string;
  load(): Promise<ComponentType<ViewProps>>;
}

export interface Section {
  readonly label: string;
  readonly views: readonly [View, ...View[]];
}

const check = (game: string, label: string): View => ({
  path: `check/${game}`,
  label,
  heading: `Check my ${label} program`,
  load: () => Promise.resolve(CheckView),
});

const loadRules: View['load'] = async () => (await import('./explore/rules-view.js')).RulesView;

export const SECTIONS: readonly [Section, Section] = [
  {
    label: 'Check my program',
    views: [check('diplomacy', 'Diplomacy'), check('welcometo', 'Welcome To'), check('pgn', 'PGN')],
  },
  {
    label: 'Explore the rules',
    views: [
      {
        path: 'explore/diplomacy',
        label: 'Diplomacy',
        heading: 'Explore a round of Diplomacy',
        load: loadRules,
      },
      {
        path: 'explore/welcometo',
        label: 'Welcome To',
        heading: 'Explore a Welcome To state',
        load: loadRules,
      },
      {
        path: 'explore/pgn',
        label: 'PGN',
        heading: 'Explore a game of chess',
        load: async () => (await import('./explore/chess-view.js')).ChessView,
      },
      {
        path: 'play/welcometo',
        label: 'Play a bot',
        heading: 'Play Welcome To against a bot',
        load: async () => (await import('./explore/play-view.js')).PlayView,
      },
    ],
  },
];
