import { formatOrders } from '@proj/diplomacy-core';
import { byArmy } from '@proj/diplomacy-core/steps';
import type * as FastCheck from 'fast-check';
import { drawnWithDice, type Dice } from '../dice.js';
import { ARMIES, CITIES } from './names.js';
import { ordersOf, type Names } from './plan.js';
import { anyScene } from './scenes.js';

/**
 * Rounds that the assignment settles: at least one army, and none that supports itself or moves to
 * its own city. Uniform orders rarely give a close battle, so most rounds are built around some.
 */
export function generate(fc: typeof FastCheck): FastCheck.Arbitrary<string> {
  return drawnWithDice(fc, (dice) => {
    const plan = anyScene(dice);
    const orders = ordersOf(plan, namesFor(plan.length, dice));
    return formatOrders(dice.below(4) === 0 ? orders.sort(byArmy) : dice.some(orders));
  });
}

function namesFor(count: number, dice: Dice): Names {
  const letters = dice.below(3) === 0 ? ARMIES : ARMIES.slice(0, count);
  return { armies: dice.some(letters), cities: dice.some(CITIES) };
}
