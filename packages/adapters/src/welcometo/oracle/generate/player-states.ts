import { isJsonObject, type JsonObject, type JsonValue } from '@proj/text';
import { formatPlayerState, LIMITS, readPlayerState } from '@proj/welcometo-core';
import { beside, markUsed, sitesOf, type DraftSheet } from '../draft.js';
import { partsOf, withPart, type Path } from '../json-tree.js';
import { editing } from './grammar-faults.js';
import { addRoundabout, ROUNDABOUT_FAULTS, SHEET_FAULTS } from './sheet-faults.js';
import { randomSheet } from './sheets.js';
import { hugeNatural, type JsonFault, type StateKind } from './states.js';

/** Marks as used a site with no house, on which the model has no such flag. */
function usingEmptySite(isWanted: (part: unknown, path: Path) => boolean): JsonFault {
  return [
    'used-without-house',
    (json, dice) => {
      const { path } = dice.pick(
        partsOf(json).filter((one) => one.path.length > 2 && isWanted(one.part, one.path)),
      );
      // A site's flag is the item after its house.
      return withPart(json, path.with(-1, String(Number(path.at(-1)) + 1)), true);
    },
  ];
}

const isStreet = (part: JsonValue, path: Path): part is JsonObject =>
  isJsonObject(part) && path.length > 0;
const isFence = (part: JsonValue, path: Path): part is boolean =>
  typeof part === 'boolean' && path.length === 5 && path.at(-1) === '0';

export const PLAYER_STATES: StateKind<DraftSheet> = {
  valid: randomSheet,
  oddities: [
    (sheet, dice) => {
      // Neighbouring roundabouts, where the variant has any.
      const [at, other] = sitesOf(sheet, 'roundabout');
      if (at && !other && at.site > 0) addRoundabout(sheet, beside(at, -1));
      sheet.temps = dice.pick([0, LIMITS.temps]);
    },
    (sheet) => void (sheet.refusals = LIMITS.refusals),
    (sheet, dice) => void (sheet.planScores[dice.between(0, 2)] = dice.pick([0, 0, 0, 99])),
    (sheet, dice) => void (sheet.planScores[dice.between(0, 2)] = hugeNatural(dice)),
    (sheet, dice) => markUsed(sheet, [dice.pick(sitesOf(sheet, 'plain', 'bis'))]),
  ],
  faults: (variant) => [...SHEET_FAULTS, ...(variant === 'advanced' ? ROUNDABOUT_FAULTS : [])],
  jsonFaults: (variant) => [
    ['extra-key', editing(isStreet, (street) => ({ ...street, name: 'Main Street' }))],
    ['wrong-type', editing(isFence, Number)],
    [
      'wrong-value',
      editing(
        (part) => part === 'bis',
        (_, dice) => dice.pick(['Bis', 'blank', '']),
      ),
    ],
    usingEmptySite((part, path) => part === 'blank' && path.at(-1) === '0'),
    usingEmptySite((part, path) => part === 'blank' && path.at(-1) === '1'),
    ...(variant === 'advanced' ? [usingEmptySite((part) => part === 'roundabout')] : []),
    [
      'negative-number',
      (json, dice) =>
        withPart(json, ['city-plan-score', dice.pick(['0', '1', '2'])], -dice.between(1, 9)),
    ],
  ],
  format: formatPlayerState,
  read: readPlayerState,
};
