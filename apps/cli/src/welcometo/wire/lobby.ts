import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { causeOf, errorCode, ExitError } from '@proj/program';
import { MOST_PLAYERS } from '../limits.js';
import type { Fault } from '../players/player.js';
import { Connection } from './connection.js';

export interface Address {
  readonly host: string;
  readonly port: number;
}

/** A connection, and the first message on it. */
export interface Arrival {
  readonly connection: Connection;
  readonly greeting: Promise<string | Fault>;
}

/** A listening socket, and the connections that wait there for a seat. */
export interface Lobby {
  readonly address: Address;
  /** The next to have connected, or undefined once `signal` gives up on it. One call at a time. */
  next(signal: AbortSignal): Promise<Arrival | undefined>;
  close(): void;
}

const CAUSES: Readonly<Record<string, string>> = {
  EADDRINUSE: 'the port is in use',
  EADDRNOTAVAIL: 'it is no address of this machine',
  ECONNREFUSED: 'nothing is listening there',
  ENOTFOUND: 'no such host',
};

export function networkCause(error: unknown): string {
  return CAUSES[errorCode(error) ?? ''] ?? causeOf(error);
}

export function nameOf({ host, port }: Address): string {
  return host.includes(':') ? `[${host}]:${port}` : `${host}:${port}`;
}

/** Listens. Port 0 is any free one. `seconds` is the time for each message of a player. */
export async function openLobby(wanted: Address, seconds: number): Promise<Lobby> {
  const waiting: Arrival[] = [];
  let wake: (() => void) | undefined;
  const server = createServer((socket) => {
    if (waiting.length >= MOST_PLAYERS) return void socket.destroy();
    const connection = new Connection(socket, seconds);
    waiting.push({ connection, greeting: connection.receive() });
    wake?.();
  });
  try {
    await once(server.listen(wanted), 'listening');
  } catch (error) {
    throw new ExitError(`cannot listen on ${nameOf(wanted)}: ${networkCause(error)}`);
  }
  // A connection that could not be accepted is that player's loss, and no reason to end a game.
  server.on('error', () => undefined);
  const { address: host, port } = server.address() as AddressInfo;
  return {
    address: { host, port },
    async next(signal) {
      if (waiting.length === 0 && !signal.aborted) {
        await new Promise<void>((resolve) => (signal.onabort = wake = () => resolve()));
      }
      return waiting.shift();
    },
    close() {
      server.close();
      for (const { connection } of waiting) connection.close();
    },
  };
}
