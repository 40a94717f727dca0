import {
  EFFECTS,
  endingOf,
  formatGameState,
  formatPlayerState,
  type Effect,
  type Variant,
} from '@proj/welcometo-core';
import type { Dice } from '../../../dice.js';
import { verdictOn } from '../../inputs.js';
import { sitesOf } from '../draft.js';
import { treeOf } from '../json-tree.js';
import { ADVANCED_FAULTS, ADVANCED_SCRIPTS } from './advanced-moves.js';
import { CLAIMING_FAULTS } from './claiming-faults.js';
import type { Aim } from './aims.js';
import { laidOut } from './grammar-faults.js';
import { BUILDING_FAULTS, REFUSING_FAULTS } from './move-faults.js';
import { cardNumbers, drawScene, type MoveFault, type Scene, type Script } from './scenes.js';
import { MOST_BIS } from './sheets.js';
import { breaksOnly, type Rules } from './states.js';
import { UNDOING_FAULTS } from './undoing-faults.js';

const changesNumber = ({ move, game }: Scene): boolean =>
  move.kind === 'build' && move.number !== game.choices[move.choice]?.number;
const copiesNewHouse = ({ move }: Scene): boolean =>
  move.kind === 'build' && move.use?.effect === 'bis' && move.use.number === move.number;
const fencesElsewhere = ({ move }: Scene): boolean =>
  move.kind === 'build' &&
  move.use?.effect === 'surveyor' &&
  move.use.leftOf.street !== move.at.street;
const buildsZero = ({ move }: Scene): boolean => move.kind === 'build' && move.number === 0;
const buildsAbove15 = ({ move }: Scene): boolean => move.kind === 'build' && move.number > 15;
const declines =
  (effect: Effect) =>
  ({ move, game }: Scene): boolean =>
    move.kind === 'build' && game.choices[move.choice]?.effect === effect;
const takesLaterTwin = ({ move, game }: Scene): boolean =>
  move.kind === 'build' &&
  game.choices.findIndex(({ number }) => number === move.number) < move.choice;
const onlyTempFits = ({ game, before }: Scene): boolean =>
  game.choices.some(
    ({ effect, number }) =>
      effect === 'temp' && cardNumbers(before, true).some((fit) => Math.abs(fit - number) <= 2),
  );

const SCRIPTS: readonly Script[] = [
  ...EFFECTS.map((does) => ({ does })),
  ...EFFECTS.map((effect): Script => ({ does: 'declines', corner: declines(effect) })),
  { does: 'temp', corner: buildsZero },
  { does: 'temp', corner: buildsAbove15 },
  { does: 'landscaper', corner: takesLaterTwin },
  { does: 'declines', plans: 1 },
  { does: 'temp', corner: changesNumber },
  { does: 'temp', corner: (scene) => !changesNumber(scene) },
  { does: 'bis', corner: copiesNewHouse },
  { does: 'surveyor', corner: fencesElsewhere },
  { does: 'bis', plans: 2 },
  { does: 'surveyor', plans: 2 },
  { does: 'refuses', corner: onlyTempFits },
  { does: 'refuses' },
  { does: 'refuses', plans: 1 },
];

const FAULTS = [...UNDOING_FAULTS, ...BUILDING_FAULTS, ...REFUSING_FAULTS, ...CLAIMING_FAULTS];

/** `check-move` inputs of valid states: legal moves, and moves that break exactly one rule. */
export function proposalAims(variant: Variant): Aim[] {
  const isAdvanced = variant === 'advanced';
  const legal = (script: Script, dice: Dice): Scene =>
    dice.until(
      () => drawScene(dice, variant, script),
      (scene) => breaks(scene, variant, undefined) && (script.corner?.(scene) ?? true),
    );
  const illegal = ([code, script, spoil]: MoveFault, dice: Dice): Scene => {
    const spoilt = (): Scene => {
      const scene = legal(script, dice);
      spoil(scene, dice);
      return scene;
    };
    return dice.until(spoilt, (scene) => breaks(scene, variant, code));
  };
  const aim =
    (draw: (dice: Dice) => Scene): Aim =>
    (dice) =>
      laidOut(treeOf(textOf(draw(dice))), dice);
  return [
    ...[...SCRIPTS, ...(isAdvanced ? ADVANCED_SCRIPTS : [])].map((script) =>
      aim((dice) => legal(script, dice)),
    ),
    ...[...FAULTS, ...(isAdvanced ? ADVANCED_FAULTS : [])].map((fault) =>
      aim((dice) => illegal(fault, dice)),
    ),
  ];
}

/** Whether a scene could come up in a game, and breaks just these rules. */
function breaks(scene: Scene, variant: Variant, rules: Rules): boolean {
  return (
    sitesOf(scene.after, 'bis').length <= MOST_BIS &&
    breaksOnly(rules, verdictOn(textOf(scene), variant)) &&
    endingOf(scene.before) === undefined
  );
}

function textOf({ game, before, after }: Scene): string {
  return `[${formatGameState(game)},${formatPlayerState(before)},${formatPlayerState(after)}]`;
}
