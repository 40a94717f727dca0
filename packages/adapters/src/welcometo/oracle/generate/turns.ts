import {
  EFFECTS,
  endingOf,
  formatGameState,
  formatPlayerState,
  LIMITS,
  STREETS,
  type Address,
  type Effect,
  type Variant,
} from '@proj/welcometo-core';
import { range, type Dice } from '../../../dice.js';
import { sitesOf, type DraftGame, type DraftSheet } from '../draft.js';
import { treeOf } from '../json-tree.js';
import type { Aim } from './aims.js';
import { randomGame } from './games.js';
import { laidOut } from './grammar-faults.js';
import { cardNumbers, dealMisfits, numbersFor } from './scenes.js';
import { MOST_BIS, randomSheet } from './sheets.js';

/** Deals the cards of a turn, and may bring the sheet to a limit. */
type Deal = (game: DraftGame, sheet: DraftSheet, dice: Dice) => void;

/** One card fits, and comes with an effect that can be used no more. */
function oneCardFits(effect: Effect): Deal {
  return (game, sheet, dice) => {
    dealMisfits(dice, game, sheet);
    Object.assign(dice.pick(game.choices), { number: dice.pick(cardNumbers(sheet, true)), effect });
    sheet.agents = [...LIMITS.agents];
    sheet.temps = dice.pick([sheet.temps, LIMITS.temps, LIMITS.temps]);
  };
}

/** The one card that fits goes only on this site. */
function onlySiteFits(only: Address): Deal {
  return (game, sheet, dice) => {
    const isOther = ({ street, site }: Address): boolean =>
      street !== only.street || site !== only.site;
    const elsewhere = sitesOf(sheet, 'blank')
      .filter(isOther)
      .flatMap((at) => numbersFor(sheet, at));
    dealMisfits(dice, game, sheet);
    dice.pick(game.choices).number = dice.pick(
      cardNumbers(sheet, true).filter((n) => !elsewhere.includes(n)),
    );
  };
}

const ENDS = STREETS.flatMap(({ sites }, street) =>
  [0, sites - 1].map((site) => ({ street, site })),
);

const noCardFits: Deal = (game, sheet, dice) => dealMisfits(dice, game, sheet);

/** `move` inputs from games that are not over. Most leave one card to play, or none. */
export function turnAims(variant: Variant): Aim[] {
  const deals = [
    undefined,
    undefined,
    noCardFits,
    noCardFits,
    noCardFits,
    ...ENDS.map(onlySiteFits),
    ...EFFECTS.map(oneCardFits),
  ];
  return deals.map((deal) => (dice) => {
    const draw = (): [DraftGame, DraftSheet] => {
      const sheet = randomSheet(dice, variant, deal && { house: 0.8, roundabout: 0.6 });
      const game = randomGame(dice, variant);
      deal?.(game, sheet, dice);
      return [game, sheet];
    };
    const [game, sheet] = dice.until(
      draw,
      ([, drawn]) => endingOf(drawn) === undefined && sitesOf(drawn, 'bis').length < MOST_BIS,
    );
    return laidOut(treeOf(`[${formatGameState(game)},${formatPlayerState(sheet)}]`), dice);
  });
}

/** A `score` input. The others' temps are near the player's, so that ties are common. */
export function drawScoring(dice: Dice, variant: Variant): string {
  const isPoor = dice.chance(0.2);
  const poor = { house: 0.25, bis: 0.4, fence: 0, garden: 0, used: 0 };
  const sheet = randomSheet(dice, variant, isPoor ? poor : { house: dice.pick([0.7, 0.9, 1]) });
  sheet.refusals = dice.edgy(0, LIMITS.refusals);
  if (isPoor) for (const street of sheet.streets) street.parks = 0;
  else if (dice.chance(0.2)) sheet.planScores = sheet.planScores.map(() => dice.between(3, 13));
  if (dice.chance(0.5)) sheet.temps = dice.between(1, 8);
  const others = range(1, dice.between(0, 5)).map(() =>
    Math.max(0, Math.min(LIMITS.temps, sheet.temps + dice.between(-1, 3))),
  );
  return laidOut(treeOf(`[${formatPlayerState(sheet)},[${others.join()}]]`), dice);
}
