// Ways to change a round that leave it well formed.
import type { Order } from '@proj/diplomacy-core';
import { ARMIES, CITIES } from './names.js';

export type Orders = readonly Order[];

export function holding({ army, city }: Order): Order {
  return { army, city, kind: 'hold' };
}

/** Only these armies. One that supported an army that is gone holds instead. */
export function keeping(kept: Orders): Order[] {
  return kept.map((order) =>
    order.kind === 'support' && !kept.some(({ army }) => army === order.supports)
      ? holding(order)
      : order,
  );
}

export function without(orders: Orders, gone: Orders): Order[] {
  return keeping(orders.filter((order) => !gone.includes(order)));
}

export function replacing(orders: Orders, replacement: Order): Order[] {
  return orders.map((order) => (order.army === replacement.army ? replacement : order));
}

/** One army plays two parts: whoever supported or attacked `gone` turns to `heir`, who has this order. */
export function merging(orders: Orders, gone: Order, heir: Order): Order[] {
  return replacing(orders, heir)
    .filter((order) => order !== gone)
    .map((order) => {
      if (order.kind === 'move') {
        const to = order.to === gone.city ? heir.city : order.to;
        return to === order.city ? holding(order) : { ...order, to };
      }
      if (order.kind === 'support') {
        const supports = order.supports === gone.army ? heir.army : order.supports;
        return supports === order.army ? holding(order) : { ...order, supports };
      }
      return order;
    });
}

/** Every other order that this army could have, among these armies and their cities. */
export function alternatives(orders: Orders, { army, city }: Order): Order[] {
  return [
    { army, city, kind: 'hold' },
    ...citiesOf(orders)
      .filter((to) => to !== city)
      .map((to): Order => ({ army, city, kind: 'move', to })),
    ...orders
      .filter((other) => other.army !== army)
      .map((other): Order => ({ army, city, kind: 'support', supports: other.army })),
  ];
}

export function endOf(order: Order): string {
  return order.kind === 'move' ? order.to : order.city;
}

function citiesOf(orders: Orders): string[] {
  return [...new Set([...orders.map(({ city }) => city), ...orders.map(endOf)])];
}

/** The armies in `ranked` become A, B, C and so on. */
export function withPlainLetters(orders: Orders, ranked: readonly string[]): Order[] {
  const rename = (army: string): string => ARMIES[ranked.indexOf(army)] ?? army;
  return orders.map((order) => ({
    ...order,
    army: rename(order.army),
    ...(order.kind === 'support' && { supports: rename(order.supports) }),
  }));
}

/** The cities take the first names on our list, if it is long enough. */
export function withPlainCities(orders: Orders): Orders {
  const cities = citiesOf(orders);
  if (cities.length > CITIES.length) return orders;
  const rename = (city: string): string => CITIES[cities.indexOf(city)] ?? city;
  return orders.map((order) => ({
    ...order,
    city: rename(order.city),
    ...(order.kind === 'move' && { to: rename(order.to) }),
  }));
}
