import type { Plan } from '@proj/welcometo-core';
import { markUsed, sitesOf, type Draft } from '../draft.js';
import { freeEstates, type MoveFault, type Scene } from './scenes.js';

const claimedSlot = ({ move }: Scene): number => move.claims?.[0]?.plan ?? 0;
const claimedPlan = (scene: Scene): Draft<Plan> =>
  scene.game.plans[claimedSlot(scene)] as Draft<Plan>;

export const CLAIMING_FAULTS: readonly MoveFault[] = [
  [
    'wrong-plan-score',
    { plans: 1 },
    (scene) => void (claimedPlan(scene).won = !claimedPlan(scene).won),
  ],
  [
    'partial-estate',
    { plans: 1 },
    ({ after }, dice) => markUsed(after, [dice.pick(sitesOf(after, 'plain', 'bis'))]),
  ],
  [
    'missing-estate',
    { plans: 1 },
    (scene, dice) => {
      const { game, before, after, move } = scene;
      const plan = claimedPlan(scene);
      const houses = move.claims?.[0]?.houses ?? [];
      const other = (claimedSlot(scene) + 1) % 3;
      dice.pick([
        () => markUsed(after, houses, false),
        () => markUsed(before, houses),
        () => 'sizes' in plan.goal && plan.goal.sizes.unshift(...plan.goal.sizes.slice(0, 1)),
        () => {
          // The same estates serve two plans.
          Object.assign(game.plans[other] as Plan, { goal: plan.goal, won: false });
          [before.planScores[other], after.planScores[other]] = [
            null,
            game.plans[other]?.firstScore ?? 0,
          ];
        },
      ])();
    },
  ],
  [
    'spare-estate',
    { look: { house: 0.85 } },
    ({ after }, dice) => markUsed(after, dice.pick(freeEstates(after))),
  ],
];
