import type { Address, NamedGoal, Plan } from '@proj/welcometo-core';
import { planCards } from '@proj/welcometo-core/play';
import { housesSpentOn, withMove } from '@proj/welcometo-core/steps';
import type { Dice } from '../../../dice.js';
import { draftOf, markUsed, put, sitesOf, streetOf, type DraftSheet } from '../draft.js';
import { cardNumbers, type MoveFault, type Scene, type Script } from './scenes.js';
import { addRoundabout } from './sheet-faults.js';

const NAMED_PLANS = planCards('advanced').filter(({ goal }) => goal.kind !== 'estates');

/** A move that claims a named plan, on a sheet that is likely to meet it. */
function claiming(named: Plan): Script {
  const { kind } = named.goal;
  const bis = kind === '5 bis' ? 0.3 : 0.05;
  const roundabout = kind === 'all houses' ? 0.1 : 0.4;
  return { named, look: { house: 0.92, used: 0, garden: 0.85, bis, roundabout } };
}

/** Takes one thing away from both sheets, so that a named plan is just short of being met. */
function fallShort(goal: NamedGoal, { before, after }: Scene, dice: Dice): void {
  const both = (edit: (sheet: DraftSheet) => unknown): void => [before, after].forEach(edit);
  if (housesSpentOn(goal).length > 0) {
    markUsed(after, [dice.pick(housesSpentOn(goal))], false);
  } else if (goal.kind === '7 temps') {
    [before.temps, after.temps] = [6 - (after.temps - before.temps), 6];
  } else if (goal.kind === '5 bis' || (goal.kind.endsWith('roundabout') && dice.chance(0.5))) {
    const at = dice.pick(sitesOf(before, goal.kind === '5 bis' ? 'bis' : 'roundabout'));
    both((sheet) => put(sheet, at, { kind: 'blank' }));
  } else {
    const where = { street: 'street' in goal ? goal.street : dice.between(0, 2) };
    const isPark = streetOf(before, where).parks > 0 && dice.chance(0.5);
    both((sheet) =>
      isPark ? streetOf(sheet, where).parks-- : streetOf(sheet, where).pools.shift(),
    );
  }
}

const planOf = (kind: NamedGoal['kind']): Plan =>
  NAMED_PLANS.find(({ goal }) => goal.kind === kind) as Plan;
const claimedHouses = ({ move }: Scene): readonly Address[] => move.claims?.[0]?.houses ?? [];
const opensRoom = ({ game, after }: Scene): boolean =>
  game.choices.some(({ number }) => cardNumbers(after, true).includes(number));

export const ADVANCED_SCRIPTS: readonly Script[] = [
  { roundabout: true, does: 'refuses', corner: opensRoom },
  { ...claiming(planOf('two streets all parks')), look: { house: 0.9, garden: 1 } },
  { ...claiming(planOf('two streets all pools')), look: { house: 0.9, garden: 1, bis: 0 } },
  { roundabout: true },
  { roundabout: true, does: 'surveyor' },
  { roundabout: true, does: 'refuses' },
  ...NAMED_PLANS.map(claiming),
];

export const ADVANCED_FAULTS: readonly MoveFault[] = [
  ...(['all houses', 'end houses'] as const).map((kind): MoveFault => [
    'criterion-unmet',
    claiming(planOf(kind)),
    (scene, dice) => markUsed(scene.before, [dice.pick(claimedHouses(scene))]),
  ]),
  [
    'criterion-unmet',
    claiming(planOf('all houses')),
    (scene, dice) => {
      const at = dice.pick(claimedHouses(scene));
      for (const sheet of [scene.before, scene.after]) addRoundabout(sheet, at);
    },
  ],
  ...NAMED_PLANS.map((plan): MoveFault => [
    'criterion-unmet',
    claiming(plan),
    (scene, dice) => fallShort(plan.goal as NamedGoal, scene, dice),
  ]),
  ['roundabout-alone', { does: 'refuses', roundabout: true }, ({ after }) => void after.refusals--],
  [
    'two-roundabouts',
    { roundabout: true, look: { roundabout: 0 } },
    (scene, dice) => {
      const { game, after } = scene;
      const roundabout = dice.pick(sitesOf(after, 'blank'));
      const sheet = withMove({ game, sheet: after }, { kind: 'refusal', roundabout });
      scene.after = draftOf({ ...sheet, refusals: after.refusals });
    },
  ],
];
