import {
  EFFECTS,
  isHouse,
  LIMITS,
  STREETS,
  type Address,
  type Sheet,
  type Build,
  type Choice,
  type Effect,
  type EffectUse,
} from '@proj/welcometo-core';
import { addressesWhere, siteAt, withMove } from '@proj/welcometo-core/steps';
import type { Dice } from '../../../dice.js';
import { beside, draftOf, isUsed, plain, put, sitesOf, streetOf, type Draft } from '../draft.js';
import { CARD_NUMBERS } from './games.js';
import { cardNumbers, drawUse, numbersFor, SPENT, type MoveFault, type Scene } from './scenes.js';

const buildOf = ({ move }: Scene): Build => move as Build;
const offerOf = (scene: Scene): Draft<Choice> =>
  scene.game.choices[buildOf(scene).choice] as Draft<Choice>;
const otherOffer = (scene: Scene, dice: Dice): Draft<Choice> =>
  dice.pick(scene.game.choices.filter((offer) => offer !== offerOf(scene)));

/** Writes one more use of an effect on the sheet. */
function addUse(scene: Scene, dice: Dice, effect: Effect, given?: EffectUse): void {
  const { game, after, move } = scene;
  const at = move.kind === 'build' ? move.at : dice.pick(sitesOf(after, 'plain'));
  const house = siteAt(after, at);
  const number = isHouse(house) ? house.number : 0;
  const use = given ?? drawUse(dice, after, effect);
  scene.after = draftOf(
    withMove({ game, sheet: after }, { kind: 'build', choice: 0, number, at, use }),
  );
}

function shiftCard(scene: Scene, dice: Dice, by: number): void {
  const isFar = (card: number): boolean => Math.abs(card - buildOf(scene).number) === by;
  offerOf(scene).number = dice.pick(CARD_NUMBERS.filter(isFar));
}

/** The effects that can be used wherever the new house stands. */
const ANYWHERE = EFFECTS.filter((effect) => effect !== 'pool');

export const BUILDING_FAULTS: readonly MoveFault[] = [
  [
    'two-houses',
    {},
    (scene, dice) => {
      const at = dice.pick(sitesOf(scene.after, 'blank'));
      const number = dice.pick(numbersFor(scene.after, at));
      put(scene.after, at, plain(number));
      otherOffer(scene, dice).number = number;
    },
  ],
  ['wrong-number', {}, (scene, dice) => shiftCard(scene, dice, dice.between(1, 2))],
  ['temp-too-far', { does: 'temp' }, (scene, dice) => shiftCard(scene, dice, 3)],
  [
    'temp-unmarked',
    { does: 'temp' },
    ({ before, after }, dice) => {
      before.temps = after.temps = dice.pick([before.temps, LIMITS.temps]);
    },
  ],
  [
    'wrong-effect',
    {},
    (scene, dice) => {
      // The effect is on the table, but on another pile or for the next turn.
      const offer = offerOf(scene);
      offer.nextEffect = otherOffer(scene, dice).effect = offer.effect;
      offer.effect = dice.pick(EFFECTS);
    },
  ],
  [
    'two-effects',
    {},
    (scene, dice) => {
      const effect = dice.pick(ANYWHERE);
      Object.assign(
        otherOffer(scene, dice),
        { effect },
        dice.chance(0.5) && { number: offerOf(scene).number },
      );
      addUse(scene, dice, effect);
    },
  ],
  ...ANYWHERE.map((effect): MoveFault => [
    'effect-repeated',
    { does: effect },
    (scene, dice) => {
      const { use } = buildOf(scene);
      addUse(scene, dice, effect, effect === 'agent' && dice.chance(0.7) ? use : undefined);
    },
  ]),
  [
    'fence-splits-plan',
    SPENT,
    (scene, dice) => {
      const used = addressesWhere(scene.after, isUsed);
      const at = dice.pick(used.filter((one) => isUsed(siteAt(scene.after, beside(one, -1)))));
      streetOf(scene.after, at).fences[at.site] = true;
      offerOf(scene).effect = 'surveyor';
    },
  ],
  [
    'park-elsewhere',
    { does: 'declines' },
    (scene, dice) => {
      dice.pick(scene.after.streets).parks++;
      offerOf(scene).effect = 'landscaper';
    },
  ],
  [
    'pool-elsewhere',
    { does: 'declines' },
    (scene, dice) => {
      const street = dice.chance(0.6) ? buildOf(scene).at.street : dice.between(0, 2);
      streetOf(scene.after, { street }).pools.push(dice.pick(STREETS[street]?.poolSites ?? []));
      offerOf(scene).effect = 'pool';
    },
  ],
];

const anyRoom = (sheet: Sheet): number[] => cardNumbers(sheet, true);

/** The numbers that fit only beside a blank that could then never be filled. */
function tightRoom(sheet: Sheet): number[] {
  const isRoomy = (at: Address, number: number): boolean =>
    [-1, 1].every(
      (step) =>
        siteAt(sheet, beside(at, step))?.kind !== 'blank' ||
        numbersFor(sheet, at).includes(number + step),
    );
  return anyRoom(sheet).filter((number) =>
    sitesOf(sheet, 'blank').every(
      (at) => !numbersFor(sheet, at).includes(number) || !isRoomy(at, number),
    ),
  );
}

export const REFUSING_FAULTS: readonly MoveFault[] = [
  ['refusal-with-house', {}, ({ after }) => void after.refusals++],
  ['refusal-count', { does: 'refuses' }, ({ after }) => void after.refusals--],
  ['refusal-count', { does: 'refuses' }, ({ after }) => void after.refusals++],
  [
    'refusal-with-effect',
    { does: 'refuses' },
    (scene, dice) => {
      const effect = dice.pick(ANYWHERE);
      dice.pick(scene.game.choices).effect = effect;
      addUse(scene, dice, effect);
    },
  ],
  ...[anyRoom, tightRoom].map((roomOf): MoveFault => [
    'refusal-with-room',
    { does: 'refuses' },
    ({ game, before }, dice) => {
      dice.pick(game.choices).number = dice.pick(roomOf(before));
    },
  ]),
];
