import {
  matchScores,
  playTurn,
  startMatch,
  turnOf,
  type Deal,
  type Match,
  type Results,
} from '@proj/welcometo-core/play';
import { isFault, type Fault, type Identity, type Player } from '../players/player.js';

export interface Ejection extends Fault {
  /** From 0. */
  readonly seat: number;
  /** From 1. */
  readonly turn: number;
}

/** A game that is over. */
export interface Game {
  readonly players: readonly Identity[];
  /** The match before each turn, and last as it ended. */
  readonly history: readonly Match[];
  readonly ejections: readonly Ejection[];
}

export function endOf({ history }: Game): Match {
  return history.at(-1) as Match;
}

export function resultsOf(game: Game): Results {
  const scores = matchScores(endOf(game));
  return game.players.map(({ name }, seat) => [name, scores[seat]?.total ?? false]);
}

/** Plays one game to its end. A player at fault is ejected, and the others play on. */
export async function refereeGame(players: readonly Player[], deal: Deal): Promise<Game> {
  let match = startMatch(players.length, deal);
  const history = [match];
  const ejections: Ejection[] = [];
  const isIn = (seat: number): boolean => match.seats[seat]?.ejected === false;
  try {
    while (!match.ending) {
      // Bots sit first and think before this goes on, so they use up nobody's time.
      const outcomes = await Promise.all(
        players.map(async (player, seat) =>
          isIn(seat) ? player.move(turnOf(match, seat)) : undefined,
        ),
      );
      const sheets = outcomes.map((outcome, seat) => {
        if (!isFault(outcome)) return outcome;
        ejections.push({ seat, turn: match.turn, ...outcome });
        players[seat]?.leave?.();
        return undefined;
      });
      match = playTurn(match, sheets);
      history.push(match);
    }
    const game = { players: players.map(({ name, kind }) => ({ name, kind })), history, ejections };
    const results = resultsOf(game);
    await Promise.all(
      players.filter((_, seat) => isIn(seat)).map(async (p) => p.finish?.(results)),
    );
    return game;
  } finally {
    for (const player of players) player.leave?.();
  }
}
