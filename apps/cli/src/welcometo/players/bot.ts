import { applyMove } from '@proj/welcometo-core';
import { createBot, type BotName } from '@proj/welcometo-core/play';
import type { Player } from './player.js';

/** A built-in bot. Its dice depend on its seat, so that two of a kind play apart. */
export function botPlayer(name: BotName, seed: number, seat: number): Player {
  const strategy = createBot(name, seed + seat * 2 ** 40);
  return { name, kind: 'bot', move: (turn) => Promise.resolve(applyMove(turn, strategy(turn))) };
}
