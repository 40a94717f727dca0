import { checkOrders, checkRound } from './contracts.js';
import { formatRound } from './format.js';
import type { Order } from './order.js';
import { parseOrders } from './parse-orders.js';
import type { Round } from './round.js';
import { byArmy, RULES, takeSteps } from './rules.js';

/**
 * Plays one round. The result is the same whatever the order of the orders.
 * @throws OrderError if an order is malformed, or two conflict.
 */
export function resolveRound(orders: readonly Order[]): Round {
  checkOrders(orders);
  const round = takeSteps(orders.toSorted(byArmy), RULES);
  checkRound(orders, round);
  return round;
}

/**
 * The assignment in one call: the text of the orders in, the text of the outcome out.
 * @throws OrderError if an order is malformed, or two conflict.
 */
export function diplomacySolve(text: string): string {
  return formatRound(resolveRound(parseOrders(text)));
}
