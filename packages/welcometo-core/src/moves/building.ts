import type { Choice, Effect, GameState } from '../model/game-state.js';
import type { Build } from '../model/move.js';
import { isUsed, siteAt, type Address, type Sheet } from '../model/sheet.js';
import { placeOf, type Problem, type Report } from '../problem.js';
import { listed, nameAddress, nameChoices } from '../words.js';
import type { Changes, Mark } from './changes.js';

type NewHouse = Changes['houses'][number];

/** How far a temp can move a card's number, either way. */
const TEMP_REACH = 2;

/** What each effect leaves on the sheet. */
export const MARK_NAMES: Readonly<Record<Effect, string>> = {
  surveyor: 'fence',
  agent: 'agent',
  landscaper: 'park',
  pool: 'pool',
  temp: 'temp',
  bis: 'bis',
};

/** Whether a fence on the left of this site would part two houses that a plan has used. */
export function splitsPlan(sheet: Sheet, { street, site }: Address): boolean {
  return (
    isUsed(siteAt(sheet, { street, site: site - 1 })) && isUsed(siteAt(sheet, { street, site }))
  );
}

/** The rules of a turn with a new house. It gives the move that the changes come nearest to. */
export function checkBuild(
  { choices }: GameState,
  before: Sheet,
  { houses, marks }: Changes,
  report: Report,
): Build {
  for (const { at } of houses.slice(1)) {
    const message = `a turn builds one plain house, not ${houses.length}`;
    report({ code: 'two-houses', ...placeOf(at), message });
  }
  oneEffectOnce(marks, report);
  // Of several houses or marks, which are reported above, the most innocent pair is judged.
  const readings = houses.flatMap((house) =>
    (marks.length > 0 ? marks : [undefined]).map((mark) => {
      const choice = choices.findIndex((offer) => allows(offer, house.number, mark?.use.effect));
      return { house, mark, choice };
    }),
  );
  const reading = readings.find(({ choice }) => choice >= 0) ?? readings[0];
  const { house, mark, choice } = reading as (typeof readings)[number];
  if (choice < 0) report(noChoiceAllows(choices, house, mark));
  for (const made of marks) markIsInPlace(made, house.at, before, report);
  return { kind: 'build', choice, number: house.number, at: house.at, use: mark?.use };
}

/** Whether a choice gives this number with this effect, which may be declined. */
export function allows(choice: Choice, number: number, effect: Effect | undefined): boolean {
  if (effect !== undefined && effect !== choice.effect) return false;
  return Math.abs(number - choice.number) <= (effect === 'temp' ? TEMP_REACH : 0);
}

function oneEffectOnce(marks: readonly Mark[], report: Report): void {
  marks.forEach(({ use: { effect }, place }, index) => {
    const earlier = marks.slice(0, index).map(({ use }) => use.effect);
    const name = MARK_NAMES[effect];
    if (earlier.includes(effect)) {
      if (earlier.indexOf(effect) !== earlier.lastIndexOf(effect)) return;
      report({ code: 'effect-repeated', ...place, message: `a turn adds at most one ${name}` });
    } else if (earlier[0] !== undefined) {
      const message = `a turn uses one effect, not both ${earlier[0]} and ${effect}`;
      report({ code: 'two-effects', ...place, message });
    }
  });
}

function noChoiceAllows(choices: readonly Choice[], house: NewHouse, mark?: Mark): Problem {
  const { number } = house;
  const effect = mark?.use.effect;
  const hint = `this turn offers ${nameChoices(choices)}`;
  const atHouse = { ...placeOf(house.at), hint };
  if (effect === 'temp' && choices.some((choice) => choice.effect === 'temp')) {
    const message = `${number} is more than ${TEMP_REACH} away from the number that comes with temp`;
    return { code: 'temp-too-far', ...atHouse, message };
  }
  const effects = choices.filter((card) => card.number === number).map((card) => card.effect);
  if (mark && effects.length > 0) {
    const message = `${number} comes with ${listed([...new Set(effects)], 'or')}, not ${effect}`;
    return { code: 'wrong-effect', ...mark.place, message, hint };
  }
  if (!mark && choices.some((choice) => allows(choice, number, 'temp'))) {
    const message = `${number} is on no card, and a number changed by a temp must add 1 to temps`;
    return { code: 'temp-unmarked', ...atHouse, message };
  }
  return { code: 'wrong-number', ...atHouse, message: `no card gives the number ${number}` };
}

function markIsInPlace(mark: Mark, house: Address, before: Sheet, report: Report): void {
  const { use, place, street } = mark;
  if (use.effect === 'surveyor' && splitsPlan(before, use.leftOf)) {
    const message = 'a fence may not part two houses that a plan has used';
    report({ code: 'fence-splits-plan', ...place, message });
  }
  if (use.effect === 'landscaper' && street !== house.street) {
    const message = `a park goes in the new house's street, which is street ${house.street}`;
    report({ code: 'park-elsewhere', ...place, message });
  }
  if (use.effect === 'pool' && (street !== house.street || place.site?.site !== house.site)) {
    const message = `a pool goes with the new house, which is on ${nameAddress(house)}`;
    report({ code: 'pool-elsewhere', ...place, message });
  }
}
