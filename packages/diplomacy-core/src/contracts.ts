import { ContractError } from './errors.js';
import { wordsOf } from './format.js';
import type { Order } from './order.js';
import { readOrders } from './parse-orders.js';
import type { Round } from './round.js';
import type { Line, Word } from './words.js';

/** Pre-condition: orders built by a program pass the same checks as orders read from text. */
export function checkOrders(orders: readonly Order[]): void {
  if (!Array.isArray(orders)) throw new TypeError('the orders must be an array; see parseOrders');
  readOrders(orders.map(asLine));
}

function asLine(order: Order, index: number): Line {
  let next = 1;
  const toWord = (text: unknown): Word => {
    if (typeof text !== 'string') throw new TypeError(`orders[${index}] lacks an army or a city`);
    const column = next;
    next += text.length + 1;
    return { text, column };
  };
  const [first, ...rest] = wordsOf(order);
  return { number: index + 1, words: [toWord(first), ...rest.map(toWord)] };
}

/** Post-conditions: what holds after any round, however it was worked out. */
export function checkRound(orders: readonly Order[], { fates, battles }: Round): void {
  const armies = orders.map((order) => order.army).sort();
  const held = fates.filter((fate) => fate.alive).map((fate) => fate.city);
  const contested = new Set(battles.map((battle) => battle.city));
  const conditions = {
    'each army has one fate, in order': fates.map((fate) => fate.army).join() === armies.join(),
    'no two survivors share a city': new Set(held).size === held.length,
    'armies die only in battles': fates.every((fate) => fate.alive || contested.has(fate.city)),
  };
  for (const [condition, holds] of Object.entries(conditions)) {
    if (!holds) throw new ContractError(`post-condition broken: ${condition}`);
  }
}
