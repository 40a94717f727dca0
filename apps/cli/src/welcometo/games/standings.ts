import type { Variant } from '@proj/welcometo-core';
import type { Match } from '@proj/welcometo-core/play';
import type { Fault, Identity } from '../players/player.js';
import { endOf, resultsOf, type Game } from './referee-game.js';
import { estimate, type Estimate } from './statistics.js';

export interface Standing extends Identity, Estimate {
  /** The games in which nobody scored more. */
  readonly wins: number;
  /** One for each game that it sat in: `false` where it was ejected. */
  readonly scores: readonly (number | false)[];
}

export interface ReportedEjection extends Omit<Fault, 'reply'> {
  /** From 1. */
  readonly game: number;
  readonly seed: number;
  readonly turn: number;
  /** The player's name, and its index in `players`. */
  readonly name: string;
  readonly player: number;
}

/** What `play --json` and `replay --json` print. */
export interface Report {
  readonly version: 1;
  /** That of the first game. */
  readonly seed: number;
  readonly variant: Variant;
  readonly games: number;
  readonly players: readonly Standing[];
  readonly ejections: readonly ReportedEjection[];
}

interface Tally {
  readonly index: number;
  identity: Identity;
  wins: number;
  readonly scores: (number | false)[];
}

/** The results of a run of games, which keeps only their scores. */
export class Standings {
  private readonly tallies = new Map<string, Tally>();
  private readonly ejections: ReportedEjection[] = [];
  private first: Match | undefined;
  private games = 0;

  add(game: Game): void {
    const end = endOf(game);
    const scores = resultsOf(game).map(([, score]) => score);
    const best = Math.max(...scores.filter((score) => score !== false));
    this.first ??= end;
    this.games++;
    game.players.forEach((identity, seat) => {
      const tally = this.tallyOf(game.players, seat);
      const score = scores[seat] ?? false;
      tally.scores.push(score);
      if (score === best) tally.wins++;
      // A program that never got to say its name goes by its command, until it does.
      if (score !== false) tally.identity = identity;
      for (const { turn, reason, message, stderr } of game.ejections.filter(
        (e) => e.seat === seat,
      )) {
        const who = { name: identity.name, player: tally.index };
        this.ejections.push({
          game: this.games,
          seed: end.seed,
          turn,
          ...who,
          reason,
          message,
          stderr,
        });
      }
    });
  }

  /** Undefined before the first game. */
  report(): Report | undefined {
    const { first, games, ejections } = this;
    const players = [...this.tallies.values()].map(({ identity, wins, scores }) => {
      // An ejection counts as 0, or hanging up on a bad deal would raise a mean.
      return { ...identity, ...estimate(scores.map((score) => score || 0)), wins, scores };
    });
    return (
      first && { version: 1, seed: first.seed, variant: first.variant, games, players, ejections }
    );
  }

  /** Remote players connect in any order, so they are known by name. The rest keep their seats. */
  private tallyOf(players: readonly Identity[], seat: number): Tally {
    const identity = players[seat] as Identity;
    const { name, kind } = identity;
    const namesakes = players.slice(0, seat).filter((p) => p.kind === kind && p.name === name);
    const key = JSON.stringify(kind === 'remote' ? [name, namesakes.length] : [kind, seat]);
    const tally = this.tallies.get(key) ?? {
      index: this.tallies.size,
      identity,
      wins: 0,
      scores: [],
    };
    this.tallies.set(key, tally);
    return tally;
  }
}
