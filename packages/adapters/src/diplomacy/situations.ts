// The situations of the rules that a round holds. A support counts only where it decides a battle.
import {
  resolveRound,
  type Battle,
  type Order,
  type Round,
  type Support,
} from '@proj/diplomacy-core';
import { RULES } from '@proj/diplomacy-core/steps';
import { upTo } from '../phrases.js';
import { endOf } from './edits.js';
import { ARMIES } from './names.js';
import { readOrders } from './solve.js';

/** A round, and the ways to look things up in it. */
interface Table extends Round {
  readonly orders: readonly Order[];
  orderOf(army: string): Order;
  lineOf(army: string): number;
  lives(army: string): boolean;
  supportsFor(army: string): Support[];
}

export function* situations(input: string): Generator<string> {
  const table = tableOf(readOrders(input));
  yield* ofNames(table);
  for (const order of table.orders) yield* ofMove(table, order);
  yield `${upTo(4, table.battles.length)} battles`;
  for (const battle of table.battles) {
    yield* ofBattle(table, battle);
    const supports = battle.sides.flatMap((side) => side.supports);
    for (const support of supports.filter((one) => decides(one, battle))) {
      yield* ofSupport(table, support, battle);
    }
  }
}

function tableOf(orders: readonly Order[]): Table {
  const round = resolveRound(orders);
  const lineOf = (army: string): number => orders.findIndex((order) => order.army === army);
  return {
    ...round,
    orders,
    lineOf,
    orderOf: (army) => orders[lineOf(army)] as Order,
    lives: (army) => round.fates.some((fate) => fate.army === army && fate.alive),
    supportsFor: (army) => round.supports.filter(({ to }) => to === army),
  };
}

function* ofNames({ orders, fates }: Table): Generator<string> {
  if (orders.length === 1) yield 'one army';
  if (orders.length === ARMIES.length) yield 'an army for every letter';
  if (orders.some(({ army }) => ARMIES.indexOf(army) >= orders.length))
    yield 'a gap in the letters';
  const cities = fates.filter(({ alive }) => alive).map(({ city }) => city);
  for (const city of cities) {
    const others = cities.filter((other) => other !== city);
    if (others.some((other) => other.startsWith(city))) yield "one city's name begins another's";
    if (others.some((other) => other.endsWith(city))) yield "one city's name ends another's";
  }
}

function* ofMove(table: Table, order: Order): Generator<string> {
  if (order.kind !== 'move' || !table.lives(order.army)) return;
  const ownerOf = (city: string): Order | undefined =>
    table.orders.find((one) => one.city === city);
  const owner = ownerOf(order.to);
  if (owner === undefined) yield 'an army takes a city where none started';
  if (owner?.kind !== 'move') return;
  yield `an army takes a city whose army left and ${table.lives(owner.army) ? 'lives' : 'dies'}`;

  let next: Order | undefined = owner;
  for (let length = 2; next?.kind === 'move' && length <= table.orders.length; length++) {
    next = ownerOf(endOf(next));
    if (next !== order) continue;
    yield `${upTo(4, length)} armies move in a ring`;
    return;
  }
}

function* ofBattle(table: Table, { sides, winner }: Battle): Generator<string> {
  const strengths = sides.map(({ strength }) => strength).sort((a, b) => b - a);
  const [best = 0, second = 0] = strengths;
  const outcome = winner === undefined ? 'a tie' : `a win by ${upTo(2, best - second)}`;
  yield winner === undefined ? 'a tie' : 'a win';
  yield `${outcome} at strength ${upTo(5, best)}`;
  yield `${outcome} among ${upTo(5, sides.length)} armies`;
  if (strengths.length > 2) {
    const third = strengths[2] ?? 0;
    yield `${outcome}, where the third army ${third === second ? 'equals' : 'trails'} the second and has ${upTo(1, third)} supports`;
  }

  const orders = {
    line: sides.toSorted((a, b) => table.lineOf(a.army) - table.lineOf(b.army)),
    letter: sides.toSorted((a, b) => a.army.localeCompare(b.army)),
  };
  for (const side of sides.filter(({ strength }) => strength === best)) {
    yield `${outcome} for an army that ${table.orderOf(side.army).kind}s, with ${upTo(1, best)} supports`;
    for (const [key, sorted] of Object.entries(orders)) {
      yield `${outcome} for the army with ${upTo(4, sorted.indexOf(side))} rivals before it by ${key}`;
    }
  }
}

/** Whether the battle would end otherwise if this support were cut, or if it were not. */
function decides(support: Support, { sides, winner }: Battle): boolean {
  const change = support.cutBy.length > 0 ? 1 : -1;
  const changed = sides.map((side) =>
    side.army === support.to ? { ...side, strength: side.strength + change } : side,
  );
  return RULES.pickWinner(changed) !== winner;
}

function* ofSupport(table: Table, support: Support, battle: Battle): Generator<string> {
  const { from, to, cutBy } = support;
  const subject = cutBy.length > 0 ? 'a cut support' : 'a support';
  const order = (a: string, b: string): string =>
    table.lineOf(a) < table.lineOf(b) ? 'before' : 'after';
  const others = table.supportsFor(to).filter((other) => other !== support);
  const cutOthers = others.filter((other) => other.cutBy.length > 0).length;
  const facts = [
    'decides a battle',
    `is for an army that ${table.orderOf(to).kind}s`,
    `comes ${order(from, to)} the army that it is for`,
    `is from an army with ${upTo(1, table.supportsFor(from).length)} supports`,
    `stands beside ${upTo(1, cutOthers)} cut supports and ${upTo(1, others.length - cutOthers)} whole ones`,
  ];
  if (table.supportsFor(from).some((back) => back.from === to)) facts.push('is mutual');
  if (cutBy.length > 0) facts.push(...factsOfCut(table, support));

  // A program that settles battles one by one goes wrong where one battle hangs on another.
  const defender = battle.sides.find(({ army }) => table.orderOf(army).kind === 'support');
  const attacker = battle.sides.find((side) => side !== defender);
  const cuts = battle.sides.flatMap((side) => side.supports).flatMap((one) => one.cutBy);
  const isClearCut = battle.sides.length === 2 && cuts.length === 1;
  if (defender && attacker && isClearCut && cutBy[0] !== undefined) {
    const side = to === defender.army ? 'a supporter' : "a supporter's attacker";
    const stake = `is for ${side}, and the supporter ${table.lives(defender.army) ? 'lives' : 'dies'}`;
    const attacks = `the attack on it comes ${order(cutBy[0], attacker.army)} the other attack`;
    facts.push(
      `${stake}; it comes ${order(from, defender.army)} the other support, and ${attacks}`,
    );
  }
  for (const fact of facts) yield `${subject} ${fact}`;
}

function factsOfCut(table: Table, { from, to, cutBy }: Support): string[] {
  const share = (isSo: (attacker: string) => boolean): string => {
    const count = cutBy.filter(isSo).length;
    return count === 0 ? 'none' : count === cutBy.length ? 'all' : 'some';
  };
  return [
    `is from an army that ${table.lives(from) ? 'lives' : 'dies'}`,
    `has ${upTo(3, cutBy.length)} attackers`,
    `has attackers of which ${share((army) => table.lineOf(army) < table.lineOf(from))} come before it`,
    `has attackers of which ${share((army) => table.supportsFor(army).length > 0)} are supported`,
    `has attackers of which ${share((army) => army === to)} are the army that it is for`,
  ];
}
