import { formatOrders } from '@proj/diplomacy-core';
import { byArmy } from '@proj/diplomacy-core/steps';
import type * as FastCheck from 'fast-check';
import { shuffled, type Roll } from './dice.js';
import { ARMIES, CITIES } from './names.js';
import { ordersOf, type Names } from './plan.js';
import { anyScene } from './scenes.js';

/**
 * Rounds that the assignment settles: at least one army, and none that supports itself or moves to
 * its own city. Uniform orders rarely give a close battle, so most rounds are built around some.
 */
export function generate(fc: typeof FastCheck): FastCheck.Arbitrary<string> {
  const dice = fc.noBias(fc.infiniteStream(fc.nat()));
  return fc.noShrink(dice).map((stream) => {
    const roll: Roll = (limit) => (stream.next().value as number) % limit;
    const plan = anyScene(roll);
    const orders = ordersOf(plan, namesFor(plan.length, roll));
    return formatOrders(roll(4) === 0 ? orders.sort(byArmy) : shuffled(orders, roll));
  });
}

function namesFor(count: number, roll: Roll): Names {
  const letters = roll(3) === 0 ? ARMIES : ARMIES.slice(0, count);
  return { armies: shuffled(letters, roll), cities: shuffled(CITIES, roll) };
}
