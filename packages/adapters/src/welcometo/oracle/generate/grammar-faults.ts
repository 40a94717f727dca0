import { isJsonArray, isJsonObject, SpelledNumber, type JsonValue } from '@proj/text';
import type { GrammarCode } from '@proj/welcometo-core';
import type { Dice } from '../../../dice.js';
import { entriesOf, partsOf, withPart, writeJson, type Path } from '../json-tree.js';

/** An edit of a valid state's JSON, and the one rule of the grammar that it is to break. */
export type GrammarFault = readonly [GrammarCode, (json: JsonValue, dice: Dice) => JsonValue];

/** Changes one part. Each role is as likely as another, or the 33 sites would get nearly all. */
export function editing<T extends JsonValue>(
  isFit: (part: JsonValue, path: Path) => part is T,
  change: (part: T, dice: Dice) => JsonValue,
): GrammarFault[1] {
  return (json, dice) => {
    const fit = partsOf(json).filter(({ part, path }) => isFit(part, path));
    const role = ({ path }: { path: Path }): string =>
      path.map((key, at) => (at < 4 ? key.replace(/^\d+$/, '') : key)).join();
    const chosen = dice.pick([...new Set(fit.map(role))]);
    const { path, part } = dice.pick(fit.filter((one) => role(one) === chosen));
    return withPart(json, path, change(part as T, dice));
  };
}

const isAny = (part: JsonValue): part is JsonValue => part !== undefined;
const isNumber = (part: JsonValue): part is number => typeof part === 'number';
const isString = (part: JsonValue): part is string => typeof part === 'string';
const isBoolean = (part: JsonValue): part is boolean => typeof part === 'boolean';
const isBit = (part: JsonValue): part is number => part === 0 || part === 1;
/** The course's own program crashes on a decimal number of parks, so its answer is not known. */
const isNumberButParks = (part: JsonValue, path: Path): part is number =>
  isNumber(part) && path.at(-1) !== 'parks';

export const GRAMMAR_FAULTS: readonly GrammarFault[] = [
  [
    'missing-key',
    editing(isJsonObject, (part, dice) =>
      withPart(part, [dice.pick(Object.keys(part))], undefined),
    ),
  ],
  [
    'extra-key',
    editing(isJsonObject, (part, dice) => ({ ...part, [dice.pick(['name', 'Temps', ''])]: 0 })),
  ],
  [
    'wrong-type',
    editing(isAny, (part, dice) => dice.pick([null, 1, [part], {}, writeJson(part).slice(0, 20)])),
  ],
  ['wrong-type', (json, dice) => dice.pick([null, true, false, 0, 'blank', [], [json]])],
  ['wrong-type', editing(isBit, (part) => part === 1)],
  ['wrong-type', editing(isBoolean, (part) => Number(part))],
  [
    'wrong-length',
    editing(isJsonArray, (part, dice) =>
      dice.pick([part.slice(0, -1), [...part, ...part.slice(-1)]]),
    ),
  ],
  [
    'wrong-value',
    editing(isString, (part, dice) => dice.pick([part.toUpperCase(), `${part}s`, part.slice(1)])),
  ],
  ['negative-number', editing(isNumber, () => -1)],
  [
    'decimal-number',
    editing(
      isNumberButParks,
      (part, dice) => new SpelledNumber(part + dice.pick(['.0', '.0', '.5'])),
    ),
  ],
];

/** As tests are really written: now and then on several lines, or with keys in any order. */
export function laidOut(json: JsonValue, dice: Dice): string {
  const shuffled = (value: JsonValue): JsonValue => {
    if (isJsonArray(value)) return value.map(shuffled);
    if (!isJsonObject(value)) return value;
    return Object.fromEntries(dice.some(entriesOf(value)).map(([key, v]) => [key, shuffled(v)]));
  };
  return `${writeJson(dice.chance(0.3) ? shuffled(json) : json, dice.chance(0.3) ? '\n ' : '')}\n`;
}
