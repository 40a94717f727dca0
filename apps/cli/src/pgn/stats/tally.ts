import type { Game, GameResult } from '@proj/pgn-core';
import { openingOf } from '@proj/pgn-core/openings';

type Results = Record<GameResult, number>;

export interface PlayerRow {
  readonly name: string;
  games: number;
  wins: number;
  draws: number;
  losses: number;
}

export interface OpeningRow {
  readonly eco: string;
  readonly name: string;
  games: number;
  readonly results: Results;
}

/** In half-moves of the main line. */
export interface Lengths {
  readonly shortest: number;
  readonly median: number;
  readonly mean: number;
  readonly longest: number;
}

export interface Ranking<Row> {
  /** How many different ones there are. */
  readonly count: number;
  /** Those with the most games. */
  readonly top: readonly Row[];
}

/** What `--json` prints. */
export interface Stats {
  readonly version: 1;
  readonly games: number;
  readonly badGames: number;
  readonly results: Results;
  /** Null if there is no game. */
  readonly plies: Lengths | null;
  readonly players: Ranking<PlayerRow>;
  readonly openings: Ranking<OpeningRow>;
}

const noResults = (): Results => ({ '1-0': 0, '1/2-1/2': 0, '0-1': 0, '*': 0 });

/** Counts games as they pass. Its memory grows with the number of players, and not of games. */
export class Tally {
  private games = 0;
  private badGames = 0;
  private readonly results = noResults();
  private readonly gamesByLength = new Map<number, number>();
  private readonly players = new Map<string, PlayerRow>();
  private readonly openings = new Map<string, OpeningRow>();

  /** @param game Undefined for one that could not be read. */
  add(game: Game | undefined): void {
    if (!game) {
      this.badGames++;
      return;
    }
    const { result, tags, end } = game;
    this.games++;
    this.results[result]++;
    this.gamesByLength.set(end.ply, (this.gamesByLength.get(end.ply) ?? 0) + 1);
    this.addPlayer(tags.get('White'), result, '1-0');
    this.addPlayer(tags.get('Black'), result, '0-1');
    this.addOpening(game);
  }

  report(top: number): Stats {
    return {
      version: 1,
      games: this.games,
      badGames: this.badGames,
      results: this.results,
      plies: this.games === 0 ? null : lengthsOf(this.gamesByLength, this.games),
      players: rank([...this.players.values()], top),
      openings: rank([...this.openings.values()], top),
    };
  }

  private addPlayer(tag: string | undefined, result: GameResult, win: GameResult): void {
    const written = tag?.trim() ?? '';
    if (/^[?-]*$/.test(written)) return;
    let row = this.players.get(written);
    if (!row) {
      // A tag is a slice of its game's text, and only a copy lets that text be freed.
      const name = Buffer.from(written).toString();
      row = { name, games: 0, wins: 0, draws: 0, losses: 0 };
      this.players.set(name, row);
    }
    row.games++;
    if (result === win) row.wins++;
    else if (result === '1/2-1/2') row.draws++;
    else if (result !== '*') row.losses++;
  }

  private addOpening(game: Game): void {
    const opening = openingOf(game);
    if (!opening) return;
    const key = `${opening.eco} ${opening.name}`;
    const row = this.openings.get(key) ?? { ...opening, games: 0, results: noResults() };
    this.openings.set(key, row);
    row.games++;
    row.results[game.result]++;
  }
}

function rank<Row extends { name: string; games: number }>(rows: Row[], top: number): Ranking<Row> {
  const byName = (a: Row, b: Row): number => Number(a.name > b.name) - Number(a.name < b.name);
  rows.sort((a, b) => b.games - a.games || byName(a, b));
  return { count: rows.length, top: rows.slice(0, top) };
}

function lengthsOf(gamesByLength: ReadonlyMap<number, number>, games: number): Lengths {
  const counts = [...gamesByLength].sort(([a], [b]) => a - b);
  /** The length of the game at this index, if all stood in order of length. */
  function lengthAt(index: number): number {
    let passed = 0;
    for (const [length, count] of counts) {
      passed += count;
      if (passed > index) return length;
    }
    throw new RangeError(`there is no game ${index}`);
  }
  const middle = (games - 1) / 2;
  const total = counts.reduce((sum, [length, count]) => sum + length * count, 0);
  return {
    shortest: lengthAt(0),
    median: (lengthAt(Math.floor(middle)) + lengthAt(Math.ceil(middle))) / 2,
    mean: Math.round((10 * total) / games) / 10,
    longest: lengthAt(games - 1),
  };
}
