import type { Order } from './order.js';
import type { Round } from './round.js';

/** The words of an order, as written. */
export function wordsOf(order: Order): [string, ...string[]] {
  const { army, city } = order;
  switch (order.kind) {
    case 'hold':
      return [army, city, 'Hold'];
    case 'move':
      return [army, city, 'Move', order.to];
    case 'support':
      return [army, city, 'Support', order.supports];
    default:
      throw new TypeError('the kind of an order must be "hold", "move" or "support"');
  }
}

/** Orders as `parseOrders` reads them. Each line ends with a line feed. */
export function formatOrders(orders: readonly Order[]): string {
  return orders.map((order) => `${wordsOf(order).join(' ')}\n`).join('');
}

/** The assignment's output: `A Madrid` or `A [dead]` for each army. Each line ends with a line feed. */
export function formatRound(round: Round): string {
  return round.fates
    .map(({ army, city, alive }) => `${army} ${alive ? city : '[dead]'}\n`)
    .join('');
}
