import type { Diagnostic } from '../diagnostic.js';
import { placeAt, type Place } from '../lines.js';
import { firstValue } from './first-value.js';
import { parseExactly, type Spell } from './parse-exactly.js';
import { JsonSyntaxError } from './scanner.js';
import { SpelledNumber, type JsonValue } from './value.js';

export type JsonReading =
  | { readonly ok: true; readonly value: JsonValue }
  | { readonly ok: false; readonly fault: Diagnostic & { readonly at: Place } };

/**
 * The first JSON value of a text, exactly and at any depth. What follows it is ignored, and of a
 * repeated key the last counts. `spell` gives the value of each number that is not a small integer.
 */
export function readJson(
  text: string,
  spell: Spell = (spelling) => new SpelledNumber(spelling),
): JsonReading {
  try {
    return { ok: true, value: parseExactly(text, spell) };
  } catch {
    // `JSON.parse` does not say where, and it refuses text after the value.
  }
  try {
    return { ok: true, value: parseExactly(firstValue(text), spell) };
  } catch (error) {
    if (!(error instanceof JsonSyntaxError)) throw error;
    const { message, offset, hint } = error;
    return {
      ok: false,
      fault: { message: `not JSON: ${message}`, at: placeAt(text, offset), hint },
    };
  }
}
