import {
  EFFECTS,
  estatesOf,
  isHouse,
  LIMITS,
  STREETS,
  type Address,
  type Build,
  type Choice,
  type Claim,
  type Effect,
  type EffectUse,
  type Move,
  type Plan,
  type Sheet,
  type Street,
  type Variant,
} from '@proj/welcometo-core';
import { fits, housesOf, housesSpentOn, siteAt, withMove } from '@proj/welcometo-core/steps';
import { range, type Dice } from '../../../dice.js';
import {
  beside,
  draftOf,
  isUsed,
  sitesOf,
  type Draft,
  type DraftGame,
  type DraftSheet,
} from '../draft.js';
import { CARD_NUMBERS, randomGame } from './games.js';
import { randomSheet, type Look } from './sheets.js';
import type { Rules } from './states.js';

/** A turn and a move that is meant to be legal. The cards are dealt to suit the move. */
export interface Scene {
  readonly game: DraftGame;
  readonly before: DraftSheet;
  after: DraftSheet;
  readonly move: Move;
}

/** What a scene's move must do. Whatever is left out is up to the dice. */
export interface Script {
  readonly does?: Effect | 'declines' | 'refuses';
  /** How many plans it claims with estates. */
  readonly plans?: number;
  /** A plan of the advanced variant that it claims. */
  readonly named?: Plan;
  readonly roundabout?: boolean;
  readonly look?: Partial<Look>;
  /** A corner that the scene must be in. */
  readonly corner?: (scene: Scene) => boolean;
}

/** A rule, a legal move to start from, and one edit of it that is to break no other rule. */
export type MoveFault = readonly [Rules, Script, (scene: Scene, dice: Dice) => void];

/** A quiet move on a sheet with many used houses. */
export const SPENT: Script = { does: 'declines', plans: 0, look: { house: 0.85, used: 0.7 } };

export function drawScene(dice: Dice, variant: Variant, script: Script): Scene {
  const {
    does = dice.pick([...EFFECTS, 'declines'] as const),
    plans = dice.chance(0.15) ? 1 : 0,
    roundabout: hasRoundabout = variant === 'advanced' && dice.chance(0.1),
  } = script;
  const crowded = does === 'refuses' || plans > 0 ? { house: 0.85 } : {};
  const before = randomSheet(dice, variant, { ...crowded, ...script.look });
  const game = randomGame(dice, variant);
  const roundabout = hasRoundabout ? dice.pick(sitesOf(before, 'blank')) : undefined;
  const start = withMove({ game, sheet: before }, { kind: 'refusal', roundabout });

  if (does === 'refuses') dealMisfits(dice, game, before);
  const main =
    does === 'refuses' ? { kind: 'refusal' as const } : drawBuild(dice, game, start, does);
  const built = withMove({ game, sheet: before }, { ...main, roundabout });
  const claims = drawClaims(dice, game, built, plans, script.named);
  for (const { plan } of claims) before.planScores[plan] = null;
  const move = { ...main, roundabout, claims };
  return { game, before, after: draftOf(withMove({ game, sheet: before }, move)), move };
}

/** The numbers that could be built on a site. */
export function numbersFor(sheet: Sheet, { street, site }: Address): number[] {
  return range(0, LIMITS.houseNumber).filter((n) => fits(sheet.streets[street] as Street, site, n));
}

/** The card numbers that fit somewhere, or that fit nowhere. */
export function cardNumbers(sheet: Sheet, fitting: boolean): number[] {
  const room = new Set(sitesOf(sheet, 'blank').flatMap((at) => numbersFor(sheet, at)));
  return CARD_NUMBERS.filter((number) => room.has(number) === fitting);
}

/** Cards that force a refusal. One is often a temp, which might have made room. */
export function dealMisfits(dice: Dice, game: DraftGame, sheet: Sheet): void {
  const misfits = cardNumbers(sheet, false);
  for (const choice of game.choices) choice.number = dice.pick(misfits);
  if (dice.chance(0.5)) dice.pick(game.choices).effect = 'temp';
}

function drawBuild(dice: Dice, game: DraftGame, sheet: Sheet, does: Effect | 'declines'): Build {
  const isFit = ({ street, site }: Address): boolean =>
    does !== 'pool' || STREETS[street]?.poolSites.includes(site) === true;
  const at = dice.pick(sitesOf(sheet, 'blank').filter(isFit));
  const number = dice.pick(numbersFor(sheet, at));
  const choice = dice.between(0, 2);
  const offer = game.choices[choice] as Draft<Choice>;
  const reach = does === 'temp' ? 2 : 0;
  offer.number = dice.pick(CARD_NUMBERS.filter((card) => Math.abs(card - number) <= reach));
  const build = { kind: 'build', choice, number, at } as const;
  if (does === 'declines') return build;
  offer.effect = does;
  return { ...build, use: drawUse(dice, withMove({ game, sheet }, build), does, at) };
}

/** A use of an effect that is likely to be legal. A bis often copies the new house. */
export function drawUse(dice: Dice, sheet: Sheet, effect: Effect, house?: Address): EffectUse {
  if (effect === 'agent') return { effect, size: dice.between(1, LIMITS.agents.length) };
  if (effect === 'surveyor') {
    const all = sitesOf(sheet, 'blank', 'plain', 'bis');
    return {
      effect,
      leftOf: dice.pick(all.filter((at) => !sheet.streets[at.street]?.fences[at.site])),
    };
  }
  if (effect !== 'bis') return { effect };
  const originals = house && dice.chance(0.5) ? [house] : sitesOf(sheet, 'plain', 'bis');
  const uses = originals.flatMap((original) => {
    const copied = siteAt(sheet, original);
    const sites = [-1, 1].map((step) => beside(original, step));
    const blanks = sites.filter((at) => siteAt(sheet, at)?.kind === 'blank');
    return isHouse(copied) ? blanks.map((at) => ({ effect, at, number: copied.number })) : [];
  });
  return dice.pick(uses);
}

/** The estates that a plan could take, each as its houses. */
export function freeEstates(sheet: Sheet): Address[][] {
  return estatesOf(sheet)
    .map(housesOf)
    .filter((houses) => houses.length <= 6 && !houses.some((at) => isUsed(siteAt(sheet, at))));
}

/** Rewrites plans to ask for what the sheet has, and claims them. */
function drawClaims(
  dice: Dice,
  { plans }: DraftGame,
  sheet: Sheet,
  count: number,
  named: Plan | undefined,
): Claim[] {
  const claims: Claim[] = [];
  const slot = plans.findIndex(({ position }) => position === named?.position);
  if (named && named.goal.kind !== 'estates') {
    plans[slot] = { ...draftOf(named), won: dice.chance(0.4) };
    claims.push({ plan: slot, houses: housesSpentOn(named.goal) });
  }
  const estates = count > 0 ? dice.some(freeEstates(sheet)) : [];
  for (const plan of dice.some(
    [0, 1, 2].filter((index) => index !== slot),
    count,
  )) {
    const taken = estates.splice(0, dice.pick(range(1, Math.min(3, estates.length))));
    const sizes = taken.map(({ length }) => length).sort((a, b) => a - b);
    (plans[plan] as Draft<Plan>).goal = { kind: 'estates', sizes };
    claims.push({ plan, houses: taken.flat() });
  }
  return claims;
}
