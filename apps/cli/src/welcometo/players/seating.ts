import { quote } from '@proj/text';
import type { BotName } from '@proj/welcometo-core/play';
import type { Lobby } from '../wire/lobby.js';
import { botPlayer } from './bot.js';
import type { Launcher } from './launcher.js';
import { noShow, type Player } from './player.js';
import { programPlayer, type Patience } from './program.js';
import { remotePlayer } from './remote.js';

/** Who plays each game. */
export interface Lineup extends Patience {
  readonly bots: readonly BotName[];
  readonly programs: readonly string[];
  /** It is needed only if there are programs. */
  readonly launch: Launcher | undefined;
  readonly remote?: Remote | undefined;
}

interface Remote {
  readonly lobby: Lobby;
  readonly count: number;
  /** Hears of each player that takes a seat. */
  readonly announce: (line: string) => void;
}

/** The players of one game: bots, then programs, then those who connect, in the order they do. */
export async function seatPlayers(lineup: Lineup, seed: number): Promise<Player[]> {
  const { bots, programs, launch, remote, wait } = lineup;
  const groups = await Promise.all([
    launch ? Promise.all(programs.map((command) => programPlayer(command, lineup, launch))) : [],
    remote ? seatRemote(remote, wait) : [],
  ]);
  return [...bots.map((name, seat) => botPlayer(name, seed, seat)), ...groups.flat()];
}

async function seatRemote({ lobby, count, announce }: Remote, wait?: number): Promise<Player[]> {
  const giveUp = new AbortController();
  const timer = wait === undefined ? undefined : setTimeout(() => giveUp.abort(), wait * 1000);
  const players: Promise<Player>[] = [];
  for (let number = 1; number <= count; number++) {
    const identity = { name: `player ${number}`, kind: 'remote' } as const;
    const arrival = await lobby.next(giveUp.signal);
    if (!arrival) {
      const message = `did not connect within ${wait} s`;
      players.push(Promise.resolve(noShow(identity, { reason: 'absent', message })));
      continue;
    }
    // Not awaited here, so that one who is slow to give a name holds up nobody's seat.
    players.push(
      remotePlayer(arrival, identity).then((player) => {
        announce(`${quote(player.name)} has joined (${number} of ${count}).`);
        return player;
      }),
    );
  }
  clearTimeout(timer);
  return Promise.all(players);
}
