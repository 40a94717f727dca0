import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { errorCode, EXIT, ExitError, type Context, type Io } from '@proj/program';
import { isJsonObject, readJson } from '@proj/text';
import {
  applyMove,
  endingOf,
  formatPlayerState,
  readStates,
  RuleError,
  type Turn,
  type Variant,
} from '@proj/welcometo-core';
import {
  auditReferee,
  createBot,
  isResults,
  type BotName,
  type Results,
  type Strategy,
  type Witness,
} from '@proj/welcometo-core/play';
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

type Played = Witness['turns'][number];

const REQUEST = { 'game-state': 'game-state', 'player-state': 'player-state' } as const;

/**
 * `arbiter welcometo join`: a bot as the course's remote player. It prints the game's results,
 * and fails if the referee has broken a rule that one player can see.
 */
export async function join(flags: JoinFlags, { io }: Context): Promise<void> {
  const address = await addressOf(flags, io);
  const socket = connect({ ...address, noDelay: true });
  try {
    await once(socket, 'connect').catch((error: unknown) => {
      throw new ExitError(`cannot connect to ${nameOf(address)}: ${networkCause(error)}`);
    });
    const name = flags.name ?? flags.bot;
    socket.write(`${JSON.stringify(name)}\n`);
    const { results, turns } = await playOn(
      socket,
      name,
      createBot(flags.bot, flags.seed),
      flags.variant,
    );
    io.stdout.write(`${JSON.stringify(results)}\n`);
    // The course tests a player, which reads its address, on one turn that no real score follows.
    if (flags.port === undefined && turns.length === 1) return;
    if (!isResults(results)) throw failure('ended the game with no list of [name, result]');
    requireFairPlay({ name, turns }, results);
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

function failure(cause: string, place = ''): ExitError {
  return new ExitError(`${place}the referee ${cause}`, { status: EXIT.failure });
}

function requireFairPlay(witness: Witness, results?: Results): void {
  const fault = auditReferee([witness], results);
  if (fault) throw failure(fault.message, fault.turn > 0 ? `turn ${fault.turn}: ` : '');
}

/** Answers each turn from the state that it is sent, and gives the value in `game-over`. */
async function playOn(
  socket: Socket,
  name: string,
  strategy: Strategy,
  variant?: Variant,
): Promise<{ results: unknown; turns: Played[] }> {
  const turns: Played[] = [];
  try {
    for await (const message of valuesOf(socket.setEncoding('utf8'))) {
      const reading = readJson(message);
      if (reading.ok && isJsonObject(reading.value) && Object.hasOwn(reading.value, 'game-over')) {
        await new Promise((sent) => socket.write('"ack"\n', sent));
        return { results: reading.value['game-over'], turns };
      }
      const turn = readTurn(message, variant);
      // After three refusals there may be no legal move, so a game that runs on is stopped here.
      const last = turns.at(-1)?.after;
      if (last && endingOf(last))
        requireFairPlay({ name, turns: [...turns, { ...turn, after: undefined }] });
      const after = applyMove(turn, strategy(turn));
      turns.push({ ...turn, after });
      socket.write(`${formatPlayerState(after)}\n`);
    }
  } catch (error) {
    if (error instanceof OversizeError) throw failure(`sent a message of ${error.message}`);
    if (error instanceof RuleError) throw failure(`sent a message with ${error.message}`);
    if (!['ECONNRESET', 'EPIPE'].includes(errorCode(error) ?? '')) throw error;
  }
  throw failure('closed the connection before the game was over');
}

/** The protocol does not name the variant. Base moves are legal in both, so they are the default. */
function readTurn(message: string, given?: Variant): Turn {
  const variant = given ?? (readStates(message, REQUEST).ok ? 'base' : 'advanced');
  const reading = readStates(message, REQUEST, { variant });
  if (!reading.ok) throw new RuleError('a fault', reading.problems);
  return { game: reading.value['game-state'], sheet: reading.value['player-state'], variant };
}
