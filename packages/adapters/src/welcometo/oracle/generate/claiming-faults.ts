import type { Address, Plan } from '@proj/welcometo-core';
import { markUsed, sitesOf, streetOf, type Draft } from '../draft.js';
import { freeEstates, type MoveFault, type Scene, type Script } from './scenes.js';

const claimedSlot = ({ move }: Scene): number => move.claims?.[0]?.plan ?? 0;
const claimedPlan = (scene: Scene): Draft<Plan> =>
  scene.game.plans[claimedSlot(scene)] as Draft<Plan>;

const claimedHouses = ({ move }: Scene): readonly Address[] => move.claims?.[0]?.houses ?? [];

const ONE_PLAN: Script = { plans: 1 };

export const CLAIMING_FAULTS: readonly MoveFault[] = [
  [
    'wrong-plan-score',
    ONE_PLAN,
    (scene) => void (claimedPlan(scene).won = !claimedPlan(scene).won),
  ],
  [
    'partial-estate',
    ONE_PLAN,
    ({ after }, dice) => markUsed(after, [dice.pick(sitesOf(after, 'plain', 'bis'))]),
  ],
  // None of the houses is marked; only some are; they were all used before.
  ['missing-estate', ONE_PLAN, (scene) => markUsed(scene.after, claimedHouses(scene), false)],
  [
    ['partial-estate', 'missing-estate'],
    ONE_PLAN,
    (scene, dice) => markUsed(scene.after, [dice.pick(claimedHouses(scene))], false),
  ],
  ['missing-estate', ONE_PLAN, (scene) => markUsed(scene.before, claimedHouses(scene))],
  // The plan needs one more estate of a size that it has.
  [
    'missing-estate',
    ONE_PLAN,
    (scene) => {
      const { goal } = claimedPlan(scene);
      if (goal.kind === 'estates') goal.sizes.unshift(...goal.sizes.slice(0, 1));
    },
  ],
  // The same estates serve two plans.
  [
    'missing-estate',
    ONE_PLAN,
    (scene) => {
      const slot = (claimedSlot(scene) + 1) % 3;
      const other = Object.assign(scene.game.plans[slot] as Plan, {
        goal: claimedPlan(scene).goal,
        won: false,
      });
      scene.before.planScores[slot] = null;
      scene.after.planScores[slot] = other.firstScore;
    },
  ],
  // The houses are in a row, but lack a fence at one end.
  [
    ['partial-estate', 'missing-estate'],
    ONE_PLAN,
    (scene, dice) => {
      const at = dice.pick(claimedHouses(scene).filter(({ site }) => site > 0));
      for (const sheet of [scene.before, scene.after]) streetOf(sheet, at).fences[at.site] = false;
    },
  ],
  [
    'spare-estate',
    { look: { house: 0.85 } },
    ({ after }, dice) => markUsed(after, dice.pick(freeEstates(after))),
  ],
];
