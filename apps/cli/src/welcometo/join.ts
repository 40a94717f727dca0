import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { errorCode, EXIT, ExitError, type Context, type Io } from '@proj/program';
import { isJsonObject, readJson } from '@proj/text';
import {
  applyMove,
  formatPlayerState,
  readStates,
  RuleError,
  type Variant,
} from '@proj/welcometo-core';
import { createBot, type BotName, type Strategy } from '@proj/welcometo-core/play';
import { HIGHEST_PORT, LOOPBACK } from './limits.js';
import { OversizeError } from './wire/framer.js';
import { nameOf, networkCause, type Address } from './wire/lobby.js';
import { badSettings, readSettings, wholeSetting } from './wire/settings.js';
import { valuesOf } from './wire/values.js';

export interface JoinFlags {
  readonly bot: BotName;
  readonly name?: string;
  readonly host?: string;
  readonly port?: number;
  readonly seed: number;
  readonly variant?: Variant;
}

const REQUEST = { 'game-state': 'game-state', 'player-state': 'player-state' } as const;

/** `arbiter welcometo join`: a bot as the course's remote player. It prints the game's results. */
export async function join(flags: JoinFlags, { io }: Context): Promise<void> {
  const address = await addressOf(flags, io);
  const socket = connect({ ...address, noDelay: true });
  try {
    await once(socket, 'connect').catch((error: unknown) => {
      throw new ExitError(`cannot connect to ${nameOf(address)}: ${networkCause(error)}`);
    });
    socket.write(`${JSON.stringify(flags.name ?? flags.bot)}\n`);
    const results = await playOn(socket, createBot(flags.bot, flags.seed), flags.variant);
    io.stdout.write(`${results}\n`);
  } finally {
    socket.destroy();
  }
}

async function addressOf({ host, port }: JoinFlags, io: Io): Promise<Address> {
  if (port !== undefined) return { host: host ?? LOOPBACK, port };
  if (host !== undefined) throw new ExitError('--host needs --port');
  const settings = await readSettings(io, '{"host":"localhost","port":8000}');
  if (typeof settings.host !== 'string') throw badSettings('/host: expected a string');
  return { host: settings.host, port: wholeSetting(settings, 'port', HIGHEST_PORT) };
}

/** Answers each turn from the state that it is sent, and gives the list in `game-over`. */
async function playOn(socket: Socket, strategy: Strategy, variant?: Variant): Promise<string> {
  const failure = (cause: string): ExitError =>
    new ExitError(`the referee ${cause}`, { status: EXIT.failure });
  try {
    for await (const message of valuesOf(socket.setEncoding('utf8'))) {
      const reading = readJson(message);
      if (reading.ok && isJsonObject(reading.value) && Object.hasOwn(reading.value, 'game-over')) {
        await new Promise((sent) => socket.write('"ack"\n', sent));
        return JSON.stringify(reading.value['game-over']);
      }
      socket.write(`${answer(message, strategy, variant)}\n`);
    }
  } catch (error) {
    if (error instanceof OversizeError) throw failure(`sent a message of ${error.message}`);
    if (error instanceof RuleError) throw failure(`sent a message with ${error.message}`);
    if (!['ECONNRESET', 'EPIPE'].includes(errorCode(error) ?? '')) throw error;
  }
  throw failure('closed the connection before the game was over');
}

/** The protocol does not name the variant. Base moves are legal in both, so they are the default. */
function answer(message: string, strategy: Strategy, given?: Variant): string {
  const variant = given ?? (readStates(message, REQUEST).ok ? 'base' : 'advanced');
  const reading = readStates(message, REQUEST, { variant });
  if (!reading.ok) throw new RuleError('a fault', reading.problems);
  const turn = { game: reading.value['game-state'], sheet: reading.value['player-state'], variant };
  return formatPlayerState(applyMove(turn, strategy(turn)));
}
