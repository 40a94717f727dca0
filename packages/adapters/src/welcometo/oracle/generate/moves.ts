import {
  EFFECTS,
  endingOf,
  formatGameState,
  formatPlayerState,
  type MoveCode,
  type Plan,
  type Variant,
} from '@proj/welcometo-core';
import { verdictOn } from '../../inputs.js';
import { markUsed, put, sitesOf, streetOf } from '../draft.js';
import { treeOf } from '../json-tree.js';
import type { Dice } from './dice.js';
import { laidOut } from './grammar-faults.js';
import { MOVE_FAULTS, ROUNDABOUT_FAULTS, type MoveFault } from './move-faults.js';
import { drawScene, namedPlans, type Scene, type Script } from './scenes.js';
import { MOST_BIS } from './sheets.js';
import { breaksOnly } from './states.js';

const LEGAL_SHARE = 0.35;

const LEGAL: readonly Script[] = [
  ...EFFECTS.map((does) => ({ does })),
  { does: 'temp', plans: 1 },
  { does: 'bis', plans: 2 },
  { does: 'surveyor', plans: 2 },
  { does: 'declines', plans: 1 },
  { does: 'refuses' },
  { does: 'refuses', plans: 1 },
];

/** A move that claims a plan of the advanced variant, on a sheet that is likely to meet it. */
function claiming(named: Plan): Script {
  const { kind } = named.goal;
  const look = {
    house: 0.92,
    used: 0,
    bis: kind === '5 bis' ? 0.3 : 0.05,
    garden: 0.85,
    roundabout: kind === 'all houses' ? 0.1 : 0.4,
  };
  return { named, look };
}

/** Takes one thing away from both sheets, so that a named plan is just short of being met. */
function fallShort({ before, after }: Scene, dice: Dice): void {
  const street = dice.between(0, 2);
  const at = dice.pick(sitesOf(before, 'plain', 'bis', 'roundabout'));
  const takeAway = dice.pick<(sheet: Scene['before']) => unknown>([
    (sheet) => (sheet.temps = sheet.temps - after.temps + 6),
    (sheet) =>
      (streetOf(sheet, { street }).parks = Math.max(0, streetOf(sheet, { street }).parks - 1)),
    (sheet) => streetOf(sheet, { street }).pools.shift(),
    (sheet) => put(sheet, at, { kind: 'blank' }),
    (sheet) => markUsed(sheet, [at]),
    (sheet) => sheet === after && markUsed(sheet, [at], false),
  ]);
  for (const sheet of [before, after]) takeAway(sheet);
}

/** A `check-move` input of valid states: a legal move, or one that breaks exactly one rule. */
export function drawProposal(dice: Dice, variant: Variant): string {
  const isAdvanced = variant === 'advanced';
  const named = (): Script => claiming(dice.pick(namedPlans()));
  const legal = (script: Script): Scene =>
    dice.until(
      () => drawScene(dice, variant, script),
      (scene) => breaks(scene, variant, undefined),
    );
  if (dice.chance(LEGAL_SHARE)) {
    const advanced = [
      named(),
      named(),
      named(),
      { roundabout: true },
      { roundabout: true, does: 'refuses' } as const,
    ];
    return textOf(legal(dice.pick(isAdvanced ? [...LEGAL, ...advanced] : LEGAL)), dice);
  }
  const unmet: MoveFault = ['criterion-unmet', named(), fallShort];
  const faults = isAdvanced ? [...MOVE_FAULTS, ...ROUNDABOUT_FAULTS, unmet, unmet] : MOVE_FAULTS;
  const [code, script, spoil] = dice.pick(faults);
  const spoilt = (): Scene => {
    const scene = legal(script);
    // A legal scene can be costly to draw, so each is spoilt in several ways before the next.
    const copies = Array.from({ length: code === 'criterion-unmet' ? 20 : 1 }, () =>
      structuredClone(scene),
    );
    return copies.find((copy) => (spoil(copy, dice), breaks(copy, variant, code))) ?? dice.pick([]);
  };
  return textOf(
    dice.until(spoilt, () => true),
    dice,
  );
}

/** Whether a scene could come up in a game, and breaks that one rule or, if there is none, no rule. */
function breaks(scene: Scene, variant: Variant, code: MoveCode | undefined): boolean {
  const { before, after } = scene;
  if (before.temps < 0 || sitesOf(after, 'bis').length > MOST_BIS) return false;
  const verdict = verdictOn(compact(scene), variant);
  const isAsWanted = verdict.ok ? !code : code !== undefined && breaksOnly(code, verdict.problems);
  return isAsWanted && endingOf(before) === undefined;
}

function compact({ game, before, after }: Scene): string {
  return `[${formatGameState(game)},${formatPlayerState(before)},${formatPlayerState(after)}]`;
}

function textOf(scene: Scene, dice: Dice): string {
  return laidOut(treeOf(compact(scene)), dice);
}
