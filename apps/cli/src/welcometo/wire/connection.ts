import type { Socket } from 'node:net';
import { quote } from '@proj/text';
import type { Fault } from '../players/player.js';
import { Framer, OversizeError } from './framer.js';

type Answer = string | Fault;

/** The referee's end of a player's socket. It takes one message for each that it awaits. */
export class Connection {
  private readonly socket: Socket;
  private readonly seconds: number;
  private readonly framer = new Framer();
  /** The first thing that went wrong. Nothing is read after it. */
  private fault: Fault | undefined;
  private settle: ((answer: Answer) => void) | undefined;

  constructor(socket: Socket, seconds: number) {
    this.socket = socket;
    this.seconds = seconds;
    socket.setNoDelay().setEncoding('utf8');
    socket.on('data', (chunk: string) => this.take(chunk));
    for (const event of ['end', 'error', 'close']) {
      socket.on(event, () => this.fail('hung-up', `closed the connection${this.halfway()}`));
    }
  }

  /** The next message, or why there is none. Call it before the message can arrive. */
  receive(): Promise<Answer> {
    if (this.fault) return Promise.resolve(this.fault);
    return new Promise((resolve) => {
      const stall = (): void => {
        const message = `gave no answer within ${this.seconds} s${this.halfway()}`;
        if (this.settle === settle) this.fail('stalled', message);
      };
      // Sockets are read once more first: a referee that was held up must not blame the player.
      const timer = setTimeout(() => setImmediate(stall), this.seconds * 1000);
      const settle = (answer: Answer): void => {
        clearTimeout(timer);
        this.settle = undefined;
        resolve(answer);
      };
      this.settle = settle;
    });
  }

  /** Sends one line, and awaits the reply. */
  ask(json: string): Promise<Answer> {
    if (!this.fault) this.socket.write(`${json}\n`);
    return this.receive();
  }

  close(): void {
    this.socket.destroy();
  }

  private take(chunk: string): void {
    let answer: string | undefined;
    try {
      for (const value of this.framer.push(chunk)) {
        if (this.settle && answer === undefined) answer = value;
        else return this.fail('flooded', `sent a message out of turn: ${quote(value.trim())}`);
      }
    } catch (error) {
      if (!(error instanceof OversizeError)) throw error;
      return this.fail('flooded', `sent a message of ${error.message}`);
    }
    if (answer !== undefined) this.settle?.(answer);
  }

  private halfway(): string {
    const { unfinished } = this.framer;
    return unfinished === '' ? '' : `, after the unfinished message ${quote(unfinished)}`;
  }

  private fail(reason: Fault['reason'], message: string): void {
    this.fault ??= { reason, message };
    this.close();
    this.settle?.(this.fault);
  }
}
