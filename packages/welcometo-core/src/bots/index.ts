import { requireTurn } from '../contracts.js';
import { greedyBot } from './greedy.js';
import { randomBot } from './random.js';
import type { Strategy } from './strategy.js';
import { strongBot } from './strong/index.js';

/** The built-in bots, from the weakest. */
export const BOT_NAMES = ['random', 'greedy', 'strong'] as const;

/** One of `BOT_NAMES`. */
export type BotName = (typeof BOT_NAMES)[number];

const BOTS: Record<BotName, (seed: number) => Strategy> = {
  random: randomBot,
  greedy: () => greedyBot,
  strong: () => strongBot(),
};

/**
 * A built-in bot. Only `random` uses the seed. A bot throws a `RuleError` if its turn is invalid
 * or has no legal move.
 */
export function createBot(name: BotName, seed: number = 0): Strategy {
  if (!BOT_NAMES.includes(name)) throw new TypeError(`the bots are ${BOT_NAMES.join(', ')}`);
  const strategy = BOTS[name](seed);
  return (turn) => {
    requireTurn(turn);
    return strategy(turn);
  };
}
