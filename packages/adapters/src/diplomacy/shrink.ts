import { formatOrders, type Order } from '@proj/diplomacy-core';
import {
  alternatives,
  endOf,
  holding,
  keeping,
  merging,
  replacing,
  withPlainCities,
  withPlainLetters,
  without,
  type Orders,
} from './edits.js';
import { everyPlan, everyShape, ordersOf } from './plan.js';
import { readOrders } from './solve.js';

/** Up to this many armies, every round can be tried: there are 254. */
const SEARCHED_WHOLE = 3;
/** Up to this many, the steps whose number grows as the cube of the armies are affordable. */
const SEARCHED_CLOSELY = 7;

/**
 * Simpler rounds, cheapest hope first. Dropping one line at a time gets stuck: a battle won by one
 * needs a support taken from each side, and often one army can play the parts of two.
 */
export function* shrink(input: string): Generator<string> {
  const orders = readOrders(input);
  const steps = [battlesAlone, halves, singles, groups, merges, plainer, rewirings, smallRounds];
  const seen = new Set([formatOrders(orders), '']);
  for (const step of steps) {
    for (const candidate of step(orders)) {
      const text = formatOrders(candidate);
      if (!seen.has(text)) yield text;
      seen.add(text);
    }
  }
}

/** Each city's armies and their supporters; then also those who cut that support, and so on. */
function* battlesAlone(orders: Orders): Generator<Orders> {
  let circles = orders.map((order) => orders.filter((other) => endOf(other) === endOf(order)));
  for (let depth = 0; depth < 4; depth++) {
    circles = circles.map((circle) =>
      orders.filter((order) => circle.some((member) => bearsOn(order, member))),
    );
    yield* circles
      .filter((circle) => circle.length > 1 && circle.length < orders.length)
      .map(keeping);
  }
}

function bearsOn(order: Order, other: Order): boolean {
  return (
    endOf(order) === endOf(other) || (order.kind === 'support' && order.supports === other.army)
  );
}

function* halves(orders: Orders): Generator<Orders> {
  for (let size = orders.length >> 1; size > 1; size >>= 1) {
    for (let start = 0; start < orders.length; start += size) {
      yield without(orders, orders.slice(start, start + size));
    }
  }
}

function singles(orders: Orders): Orders[] {
  return orders.map((order) => without(orders, [order]));
}

/** An army with its supporters; one supporter of every army; any two; any three. */
function* groups(orders: Orders): Generator<Orders> {
  const supportersOf = ({ army }: Order): Orders =>
    orders.filter((order) => order.kind === 'support' && order.supports === army);
  for (const order of orders) yield without(orders, [order, ...supportersOf(order)]);
  yield without(
    orders,
    orders.flatMap((order) => supportersOf(order).slice(0, 1)),
  );
  for (const group of choose(orders, 2)) yield without(orders, group);
  if (orders.length > SEARCHED_CLOSELY + 2) return;
  for (const group of choose(orders, 3)) yield without(orders, group);
}

function* choose(orders: Orders, count: number): Generator<Orders> {
  if (count === 0) {
    yield [];
    return;
  }
  for (const [index, order] of orders.entries()) {
    for (const rest of choose(orders.slice(index + 1), count - 1)) yield [order, ...rest];
  }
}

/** One army goes and another takes over its part, with either's order. */
function* merges(orders: Orders): Generator<Orders> {
  if (orders.length > 2 * SEARCHED_CLOSELY) return;
  for (const gone of orders) {
    for (const heir of orders.filter((order) => order !== gone)) {
      yield merging(orders, gone, heir);
      yield merging(orders, gone, { ...gone, army: heir.army, city: heir.city });
    }
  }
}

/** As many armies, but easier to read. Each of these can be taken only so often, so shrinking ends. */
function* plainer(orders: Orders): Generator<Orders> {
  yield orders.map(holding);
  for (const order of orders) yield replacing(orders, holding(order));
  const letters = orders.map(({ army }) => army);
  yield withPlainLetters(orders, letters);
  yield withPlainLetters(orders, letters.toSorted());
  yield withPlainCities(orders);
}

/** One army goes, and one of the rest gets any other order. */
function* rewirings(orders: Orders): Generator<Orders> {
  if (orders.length > SEARCHED_CLOSELY || orders.length <= SEARCHED_WHOLE + 1) return;
  for (const rest of singles(orders)) {
    for (const order of rest) {
      for (const other of alternatives(rest, order)) yield replacing(rest, other);
    }
  }
}

function* smallRounds(orders: Orders): Generator<Orders> {
  for (let count = 1; count < orders.length && count <= SEARCHED_WHOLE; count++) {
    for (const plan of everyPlan(count)) yield ordersOf(plan);
  }
  // One army more makes 4,516 rounds, but only a twentieth as many shapes.
  if (orders.length <= SEARCHED_WHOLE + 1) return;
  for (const plan of everyShape(SEARCHED_WHOLE + 1))
    yield* [ordersOf(plan), ordersOf(plan).reverse()];
}
