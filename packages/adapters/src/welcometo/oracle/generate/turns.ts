import {
  endingOf,
  formatGameState,
  formatPlayerState,
  LIMITS,
  type Variant,
} from '@proj/welcometo-core';
import { sitesOf, type DraftGame, type DraftSheet } from '../draft.js';
import { treeOf } from '../json-tree.js';
import { range, type Dice } from './dice.js';
import { randomGame } from './games.js';
import { laidOut } from './grammar-faults.js';
import { cardNumbers, dealMisfits } from './scenes.js';
import { MOST_BIS, randomSheet } from './sheets.js';

/** A `move` input from a game that is not over. Most leave one card to play, or none. */
export function drawTurn(dice: Dice, variant: Variant): string {
  const playable = dice.pick([0, 1, 1, 3]);
  const draw = (): [DraftGame, DraftSheet] => {
    const sheet = randomSheet(dice, variant, playable < 3 ? { house: 0.8, roundabout: 0.6 } : {});
    const game = randomGame(dice, variant);
    if (dice.chance(0.3)) sheet.agents = [...LIMITS.agents];
    if (playable < 3) dealMisfits(dice, game, sheet);
    if (playable === 1) dice.pick(game.choices).number = dice.pick(cardNumbers(sheet, true));
    return [game, sheet];
  };
  const [game, sheet] = dice.until(
    draw,
    ([, drawn]) => endingOf(drawn) === undefined && sitesOf(drawn, 'bis').length < MOST_BIS,
  );
  return laidOut(treeOf(`[${formatGameState(game)},${formatPlayerState(sheet)}]`), dice);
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
