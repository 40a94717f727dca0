import { requireTurn, variantOf } from '../contracts.js';
import type { Choice, Effect, Turn } from '../model/game-state.js';
import type { Build, EffectUse, Move } from '../model/move.js';
import {
  addressesOf,
  EMPTY_SHEET,
  isHouse,
  layoutOf,
  LIMITS,
  type Address,
  type Sheet,
  type Street,
} from '../model/sheet.js';
import { checkCounters, mostRoundabouts } from '../rules/sheet-rules.js';
import { checkStreet, fits } from '../rules/street-rules.js';
import { allows, splitsPlan } from './building.js';
import { legalClaims } from './legal-claims.js';
import { roomToBuild } from './refusing.js';
import { withHouse, withRefusal, withRoundabout, withUse } from './writing.js';

// Moves are proposed generously, and kept if they pass the very rules that `checkMove` asks.

/** Every place for a fence, as the site on its right. */
const GAPS = addressesOf(EMPTY_SHEET, 'blank').map((at) => Object.freeze(at));

/** A legal move that claims no plan, and the sheet after it. */
export interface Step {
  readonly move: Move;
  readonly sheet: Sheet;
}

/**
 * Every legal move, one for each sheet that can follow. They are made on demand, since a turn can
 * have millions. There are none for a player who has three refusals and cannot build.
 * @throws RuleError if the turn is invalid.
 */
export function legalMoves(turn: Turn): Generator<Move> {
  requireTurn(turn);
  return everyMove(turn);
}

function* everyMove(turn: Turn): Generator<Move> {
  for (const roundabout of [undefined, ...roundaboutSites(turn)]) {
    for (const { move, sheet } of stepsAfter(turn, roundabout)) {
      yield move;
      for (const claims of legalClaims(turn.game, sheet)) yield { ...move, claims };
    }
  }
}

export function roundaboutSites(turn: Turn): Address[] {
  const built = addressesOf(turn.sheet, 'roundabout').length;
  return built < mostRoundabouts(variantOf(turn)) ? addressesOf(turn.sheet, 'blank') : [];
}

/** The steps that start with this roundabout, or with none. */
export function* stepsAfter(turn: Turn, roundabout: Address | undefined): Generator<Step> {
  const start = roundabout ? withRoundabout(turn.sheet, roundabout) : turn.sheet;
  for (const build of placements(turn.game.choices, start)) {
    yield* waysToFinish(turn.game.choices, start, build, roundabout);
  }
  const refusal = refusalAfter(turn, roundabout);
  if (refusal) yield refusal;
}

/** The refusal that starts with this roundabout, or with none, if it is legal. */
export function refusalAfter(turn: Turn, roundabout: Address | undefined): Step | undefined {
  if (roomToBuild(turn)) return undefined;
  const sheet = withRefusal(roundabout ? withRoundabout(turn.sheet, roundabout) : turn.sheet);
  return isValid(sheet, 0) ? step({ kind: 'refusal' }, sheet, roundabout) : undefined;
}

function step(move: Move, sheet: Sheet, roundabout: Address | undefined): Step {
  return { move: roundabout ? { ...move, roundabout } : move, sheet };
}

/** Each site with each number that a choice could put on it. */
export function placements(choices: readonly Choice[], sheet: Sheet): Build[] {
  const builds: Build[] = [];
  const blanks = addressesOf(sheet, 'blank');
  choices.forEach((offer, choice) => {
    for (let number = 0; number <= LIMITS.houseNumber; number++) {
      if (!allows(offer, number, offer.effect)) continue;
      for (const at of blanks) {
        const street = sheet.streets[at.street] as Street;
        if (fits(street, at.site, number)) builds.push({ kind: 'build', choice, number, at });
      }
    }
  });
  return builds;
}

/** A placement with its effect declined, and with each use of it. `start` has the roundabout. */
export function waysToFinish(
  choices: readonly Choice[],
  start: Sheet,
  build: Build,
  roundabout: Address | undefined,
): Step[] {
  const { choice, number, at } = build;
  const { effect } = choices[choice] as Choice;
  // Where two choices allow the same, it is listed under the first.
  const isOurs = (used?: Effect): boolean =>
    choices.findIndex((offer) => allows(offer, number, used)) === choice;
  const built = withHouse(start, at, number);
  const steps: Step[] = isOurs() ? [step(build, built, roundabout)] : [];
  for (const use of isOurs(effect) ? proposedUses(effect, built, at) : []) {
    const sheet = withUse(built, use, at);
    const { street } = use.effect === 'surveyor' ? use.leftOf : use.effect === 'bis' ? use.at : at;
    if (!isValid(sheet, street)) continue;
    steps.push(step({ kind: 'build', choice, number, at, use }, sheet, roundabout));
  }
  return steps;
}

function proposedUses(effect: Effect, sheet: Sheet, house: Address): EffectUse[] {
  switch (effect) {
    case 'surveyor':
      return GAPS.filter(
        (gap) => !sheet.streets[gap.street]?.fences[gap.site] && !splitsPlan(sheet, gap),
      ).map((leftOf) => ({ effect, leftOf }));
    case 'agent':
      return LIMITS.agents.map((_, index) => ({ effect, size: index + 1 }));
    case 'bis':
      return addressesOf(sheet, 'blank').flatMap((at) => {
        const { sites } = sheet.streets[at.street] as Street;
        const neighbours = [sites[at.site - 1], sites[at.site + 1]].filter(isHouse);
        return neighbours.map(({ number }) => ({ effect, at, number }));
      });
    case 'pool':
      return layoutOf(house.street).poolSites.includes(house.site) ? [{ effect }] : [];
    default:
      return [{ effect }];
  }
}

/** Whether a sheet is still valid, when only its counters and this street have changed. */
function isValid(sheet: Sheet, street: number): boolean {
  let isBroken = false;
  const report = (): void => void (isBroken = true);
  checkCounters(sheet, report);
  checkStreet(sheet.streets[street] as Street, street, report);
  return !isBroken;
}
