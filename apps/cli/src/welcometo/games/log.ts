import { closeSync, openSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { causeOf, ExitError } from '@proj/program';
import { formatGameState, formatPlayerState, type Variant } from '@proj/welcometo-core';
import type { Match } from '@proj/welcometo-core/play';
import type { Identity } from '../players/player.js';
import { endOf, resultsOf, type Ejection, type Game } from './referee-game.js';

/** One line of a log: a whole game, with its states in the course's JSON. */
export interface LoggedGame {
  readonly version: 1;
  readonly seed: number;
  readonly variant: Variant;
  readonly players: readonly Identity[];
  readonly scores: readonly (number | false)[];
  readonly ejections: readonly Ejection[];
  readonly turns: readonly {
    readonly 'game-state': unknown;
    /** Each seat's sheet after its move, or null from the turn of its ejection. */
    readonly 'player-states': readonly unknown[];
  }[];
}

export interface Log {
  add(game: Game): void;
  close(): void;
}

function logged(game: Game): LoggedGame {
  const { players, history, ejections } = game;
  const { seed, variant } = endOf(game);
  const turns = history.slice(1).map(({ seats }, index) => ({
    'game-state': JSON.parse(formatGameState((history[index] as Match).game)) as unknown,
    'player-states': seats.map(({ sheet, ejected }): unknown =>
      ejected ? null : JSON.parse(formatPlayerState(sheet)),
    ),
  }));
  const scores = resultsOf(game).map(([, score]) => score);
  return { version: 1, seed, variant, players, scores, ejections, turns };
}

/** Each game is written as it ends, so a tournament that is stopped keeps those that it played. */
export function openLog(name: string, cwd: string): Log {
  const attempt = <T>(action: () => T): T => {
    try {
      return action();
    } catch (error) {
      throw new ExitError(`${name}: ${causeOf(error)}`);
    }
  };
  const file = attempt(() => openSync(resolve(cwd, name), 'w'));
  return {
    add: (game) => attempt(() => writeFileSync(file, `${JSON.stringify(logged(game))}\n`)),
    close: () => closeSync(file),
  };
}
