import { describeJson, readJson } from '@proj/text';
import {
  checkMove,
  formatGameState,
  formatPlayerState,
  readPlayerState,
  type Problem,
  type Sheet,
  type Turn,
} from '@proj/welcometo-core';
import type { Arrival } from '../wire/lobby.js';
import { noShow, type Fault, type Identity, type Player } from './player.js';

/** The player behind a connection. It keeps the name in `identity` only if it gives none. */
export async function remotePlayer(arrival: Arrival, identity: Identity): Promise<Player> {
  const { connection } = arrival;
  const greeting = await arrival.greeting;
  const name = typeof greeting === 'string' ? nameIn(greeting) : greeting;
  if (typeof name !== 'string') {
    connection.close();
    return noShow(identity, { ...name, message: `gave no name: it ${name.message}` });
  }
  return {
    ...identity,
    name,
    async move(turn) {
      const [game, sheet] = [formatGameState(turn.game), formatPlayerState(turn.sheet)];
      const reply = await connection.ask(`{"game-state":${game},"player-state":${sheet}}`);
      return typeof reply === 'string' ? judge(turn, reply) : reply;
    },
    // The scores stand, whether or not "ack" comes back.
    finish: async (results) =>
      void (await connection.ask(JSON.stringify({ 'game-over': results }))),
    leave: () => connection.close(),
  };
}

function nameIn(greeting: string): string | Fault {
  const reading = readJson(greeting);
  if (reading.ok && typeof reading.value === 'string') return reading.value;
  const got = reading.ok ? describeJson(reading.value) : 'text that is not JSON';
  return { reason: 'cheated', message: `sent ${got}, not a JSON string in double quotes` };
}

function judge(turn: Turn, reply: string): Sheet | Fault {
  const reading = readPlayerState(reply, turn);
  if (!reading.ok) return cheated('sent no valid player state', reading.problems, reply);
  const verdict = checkMove(turn, reading.value);
  return verdict.ok ? reading.value : cheated('made an illegal move', verdict.problems, reply);
}

function cheated(deed: string, problems: readonly Problem[], reply: string): Fault {
  const { pointer, message, code } = problems[0] as Problem;
  const cause = [deed, pointer, `${message} [${code}]`].filter(Boolean).join(': ');
  // The reply goes into the log, and its padding may run to megabytes.
  return { reason: 'cheated', message: cause, reply: reply.trim().replace(/\s{2,}/g, ' ') };
}
