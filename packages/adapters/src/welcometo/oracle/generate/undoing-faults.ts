import { LIMITS } from '@proj/welcometo-core';
import { addressesWhere } from '@proj/welcometo-core/steps';
import { isUsed, markUsed, plain, put, sitesOf, streetOf } from '../draft.js';
import { numbersFor, SPENT, type MoveFault } from './scenes.js';

export const UNDOING_FAULTS: readonly MoveFault[] = [
  [
    'site-changed',
    {},
    ({ before, after }, dice) =>
      put(after, dice.pick(sitesOf(before, 'plain', 'bis', 'roundabout')), { kind: 'blank' }),
  ],
  [
    'site-changed',
    {},
    ({ before, after }, dice) => {
      const at = dice.pick(sitesOf(before, 'plain'));
      put(after, at, { kind: 'blank' });
      put(after, at, plain(dice.pick(numbersFor(after, at))));
    },
  ],
  [
    'fence-removed',
    {},
    ({ before, after }, dice) => {
      const all = sitesOf(before, 'plain', 'blank');
      const at = dice.pick(
        all.filter((one) => one.site > 0 && streetOf(before, one).fences[one.site]),
      );
      streetOf(after, at).fences[at.site] = false;
    },
  ],
  [
    'use-cleared',
    SPENT,
    ({ after }, dice) => markUsed(after, [dice.pick(addressesWhere(after, isUsed))], false),
  ],
  [
    'mark-erased',
    {},
    ({ before, after }, dice) => {
      const street = dice.between(0, 2);
      const size = dice.between(0, LIMITS.agents.length - 1);
      dice.pick([
        () => before.temps++,
        () => (before.agents[size] = (before.agents[size] as number) + 1),
        () => streetOf(before, { street }).parks++,
        () => streetOf(after, { street }).pools.pop(),
      ])();
    },
  ],
  // An agent moves to another size, so that their number stays the same.
  [
    'mark-erased',
    { does: 'agent' },
    ({ before }, dice) => {
      const size = dice.between(0, LIMITS.agents.length - 1);
      before.agents[size] = (before.agents[size] as number) + 1;
    },
  ],
  [
    'wrong-plan-score',
    { plans: 0 },
    ({ game, before }, dice) => {
      const slot = dice.between(0, 2);
      before.planScores[slot] = game.plans[slot]?.firstScore ?? null;
    },
  ],
];
