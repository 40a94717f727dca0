import { randomInt } from 'node:crypto';
import { ExitError, startProgress, type Context, type Io } from '@proj/program';
import { count } from '@proj/text';
import type { Variant } from '@proj/welcometo-core';
import type { BotName } from '@proj/welcometo-core/play';
import { openLog } from './games/log.js';
import { ejectionLines, printReport } from './games/print-report.js';
import { refereeGame, resultsOf, type Game } from './games/referee-game.js';
import { Standings, type Report } from './games/standings.js';
import { HIGHEST_PORT, MOST_PLAYERS, START_SECONDS } from './limits.js';
import type { SandboxFlags } from './players/launcher.js';
import { seatPlayers } from './players/seating.js';
import { nameOf, openLobby, type Address } from './wire/lobby.js';
import { readSettings, wholeSetting } from './wire/settings.js';

/** The flags that `play` and `referee` share. */
interface GameFlags {
  readonly host: string;
  readonly seed?: number;
  readonly variant: Variant;
  readonly timeLimit: number;
  readonly wait?: number;
  readonly log?: string;
}

export interface PlayFlags extends GameFlags, SandboxFlags {
  readonly bot?: readonly BotName[];
  readonly program?: readonly string[];
  readonly players?: number;
  readonly port?: number;
  readonly games: number;
  readonly json?: boolean;
}

export interface RefereeFlags extends GameFlags {
  readonly explain?: boolean;
}

interface Listener {
  onListening(address: Address): void;
  onJoin(line: string): void;
  onGame(game: Game): void;
}

/** `arbiter welcometo play`. An ejection is a result like any other, and no failure of ours. */
export async function play(flags: PlayFlags, { io }: Context): Promise<void> {
  const { bot = [], program = [], players = 0, games } = flags;
  const seats = bot.length + program.length + players;
  const hint = 'add --bot NAME, --program COMMAND or --players N';
  if (seats === 0) throw new ExitError('a game needs a player', { hint });
  if (seats > MOST_PLAYERS) throw new ExitError(`a game has at most ${MOST_PLAYERS} players`);
  if (flags.port !== undefined && players === 0) {
    throw new ExitError('--port needs --players N, the number of players to wait for there');
  }
  const progress = await startProgress(io, 'Playing', games > 1 ? games : 0);
  const say = (line: string): void => progress.interrupt(() => io.stderr.write(`${line}\n`));
  let isFirst = true;
  const report = await runGames(flags, io, {
    onListening(address) {
      say(`Listening on ${nameOf(address)} for ${count(players, 'player')}.`);
      if (games > 1) say('A player connects anew for each game, under the same name.');
    },
    onJoin: (line) => isFirst && say(line),
    onGame() {
      isFirst = false;
      progress.advance(1);
    },
  }).finally(() => progress.stop());
  printReport(report, io.stdout, flags);
}

/** `arbiter welcometo referee`: one game, with the input and output of the course's assignment. */
export async function referee(flags: RefereeFlags, { io }: Context): Promise<void> {
  const settings = await readSettings(io, '{"players":2,"port":8000}');
  const players = wholeSetting(settings, 'players', MOST_PLAYERS);
  const port = wholeSetting(settings, 'port', HIGHEST_PORT);
  const { ejections } = await runGames({ ...flags, players, port, games: 1 }, io, {
    onListening: () => io.stdout.write('"started"\n'),
    onJoin() {},
    onGame: (game) => io.stdout.write(`${JSON.stringify(resultsOf(game))}\n`),
  });
  // The course fails a program that writes anything to standard error.
  if (!flags.explain) return;
  for (const line of ejections.flatMap((e) => ejectionLines(e, false)))
    io.stderr.write(`${line}\n`);
}

async function runGames(flags: PlayFlags, io: Io, listener: Listener): Promise<Report> {
  const { bot: bots = [], program: programs = [], players: count = 0, host, port = 0 } = flags;
  const { seed = randomInt(2 ** 31), variant, timeLimit } = flags;
  const standings = new Standings();
  const launch =
    programs.length > 0
      ? (await import('./players/launcher.js')).chooseLauncher(flags, io)
      : undefined;
  const lobby = count > 0 ? await openLobby({ host, port }, timeLimit) : undefined;
  let log;
  try {
    log = flags.log === undefined ? undefined : openLog(flags.log, io.cwd);
    if (lobby) listener.onListening(lobby.address);
    const remote = lobby && { lobby, count, announce: (line: string) => listener.onJoin(line) };
    for (let next = seed; next < seed + flags.games; next++) {
      // People may be slow to start their players, but one that is slow to come back has gone.
      const wait = flags.wait ?? (next === seed ? undefined : START_SECONDS);
      const players = await seatPlayers({ bots, programs, launch, remote, timeLimit, wait }, next);
      const game = await refereeGame(players, { seed: next, variant });
      log?.add(game);
      standings.add(game);
      listener.onGame(game);
    }
  } finally {
    lobby?.close();
    log?.close();
  }
  return standings.report() as Report;
}
