import { formatOrders } from '@proj/diplomacy-core';
import { byArmy } from '@proj/diplomacy-core/steps';
import type * as FastCheck from 'fast-check';
import { ARMIES, CITIES } from './names.js';
import { HOLD, ordersOf, type Move, type Names, type Plan } from './plan.js';

type Fc = typeof FastCheck;

/** A whole number from 0 up to, but not including, `limit`. */
type Roll = (limit: number) => number;

const EMPTY_CITIES = 3;
/** Stands for the first empty city until the number of armies is known. */
const EMPTY = 100;

/**
 * Rounds that the assignment settles: at least one army, and none that supports itself or moves to
 * its own city. Uniform orders rarely give a close battle, so most rounds are built around some.
 */
export function generate(fc: Fc): FastCheck.Arbitrary<string> {
  const dice = fc.noBias(fc.infiniteStream(fc.nat()));
  return fc.noShrink(dice).map((stream) => {
    const roll: Roll = (limit) => (stream.next().value as number) % limit;
    const plan = pick(roll, [scramble, scramble, campaign, campaign, siege, web])(roll);
    const orders = ordersOf(withEmptyCities(plan), namesFor(plan.length, roll));
    return formatOrders(roll(4) === 0 ? orders.sort(byArmy) : shuffled(orders, roll));
  });
}

/** Any orders at all, mostly among few armies, so that they run into each other. */
function scramble(roll: Roll): Plan {
  const count = 1 + roll(pick(roll, [4, 6, 8, 12, ARMIES.length]));
  return Array.from({ length: count }, (_, army): Move => {
    const target = (army + 1 + roll(Math.max(1, count - 1))) % count;
    if (roll(8) === 0) return HOLD;
    if (count === 1 || roll(8) === 0) return { kind: 'move', target: EMPTY + roll(2) };
    return { kind: roll(2) === 0 ? 'move' : 'support', target };
  });
}

/** Close battles whose supporters are drawn into battles of their own. */
function campaign(roll: Roll): Plan {
  const plan: Move[] = [];
  const size = 5 + roll(ARMIES.length - 4);
  addBattle(plan, roll, { sides: 2 + roll(3), strength: roll(3) });
  while (plan.length < size) {
    const supporters = armiesThat(plan, 'support');
    const turn = roll(8);
    if (turn < 5 && supporters.length > 0) {
      const defender = pick(roll, supporters);
      addBattle(plan, roll, { sides: 2 + roll(2) * roll(2), strength: roll(3), defender });
    } else if (turn < 7) {
      addTwist(plan, roll);
    } else {
      addBattle(plan, roll, { sides: 2 + roll(2), strength: roll(2) });
    }
  }
  return plan;
}

/** One big battle, tied or won by one: very strong sides, or very many. */
function siege(roll: Roll): Plan {
  const plan: Move[] = [];
  const sides = pick(roll, [2, 2, 2, 3, 3, 4, 5, 6, 9, 13]);
  const strongest = Math.floor(ARMIES.length / sides) - 1;
  addBattle(plan, roll, { sides, strength: Math.max(0, strongest - roll(strongest + 1)) });
  for (const supporter of armiesThat(plan, 'support')) {
    if (roll(12) === 0) add(plan, { kind: 'move', target: supporter });
  }
  return plan;
}

/** One battle under a tangle of supports: for its sides, for their supporters, and so on. */
function web(roll: Roll): Plan {
  const plan: Move[] = [];
  addBattle(plan, roll, { sides: 2 + roll(2), strength: 1 });
  for (let left = 2 + roll(7); left > 0; left--) {
    add(plan, { kind: roll(5) === 0 ? 'move' : 'support', target: roll(plan.length) });
  }
  return plan;
}

/** Adds armies that meet in one city, each with `strength` supports or one fewer. */
function addBattle(
  plan: Move[],
  roll: Roll,
  battle: { readonly sides: number; readonly strength: number; readonly defender?: number },
): void {
  const defender = battle.defender ?? (roll(4) === 0 ? undefined : add(plan, HOLD));
  const city = defender ?? EMPTY + roll(EMPTY_CITIES);
  const sides = Array.from({ length: battle.sides }, (_, side) =>
    side === 0 && defender !== undefined ? defender : add(plan, { kind: 'move', target: city }),
  );
  for (const target of sides) {
    if (target === undefined) continue;
    for (let left = battle.strength - roll(2); left > 0; left--) {
      add(plan, { kind: 'support', target });
    }
  }
}

/** Ties the round in a knot: a swap, a ring of support, a move to a city that was left. */
function addTwist(plan: Move[], roll: Roll): void {
  const army = roll(plan.length);
  const move = plan[army] ?? HOLD;
  if (move.kind !== 'hold' && move.target < EMPTY && roll(2) === 0) {
    plan[move.target] = { kind: pick(roll, [move.kind, 'support']), target: army };
  } else {
    add(plan, { kind: pick(roll, ['move', 'support'] as const), target: army });
  }
}

/** The new army's number, or undefined if the alphabet has run out. */
function add(plan: Move[], move: Move): number | undefined {
  return plan.length < ARMIES.length ? plan.push(move) - 1 : undefined;
}

function armiesThat(plan: Plan, kind: Move['kind']): number[] {
  return plan.flatMap((move, army) => (move.kind === kind ? army : []));
}

function withEmptyCities(plan: Plan): Plan {
  return plan.map((move) =>
    move.kind === 'move' && move.target >= EMPTY
      ? { ...move, target: move.target - EMPTY + plan.length }
      : move,
  );
}

function namesFor(count: number, roll: Roll): Names {
  const letters = roll(3) === 0 ? ARMIES : ARMIES.slice(0, count);
  return { armies: shuffled(letters, roll), cities: shuffled(CITIES, roll) };
}

function pick<T>(roll: Roll, items: readonly T[]): T {
  return items[roll(items.length)] as T;
}

function shuffled<T>(items: readonly T[], roll: Roll): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(roll(left.length), 1));
}
