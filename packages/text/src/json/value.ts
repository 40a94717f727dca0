import { count } from '../count.js';
import { quote } from '../escape.js';

/** A number that a double would misreport: one with a point, an exponent or over 15 digits. */
export class SpelledNumber {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }

  /** Whether it is written as digits alone, after any minus sign. */
  get isInteger(): boolean {
    return !/[.eE]/.test(this.text);
  }
}

/** A JSON value. Each `number` in it is an exact integer, and was written as one. */
export type JsonValue = null | boolean | number | string | SpelledNumber | JsonArray | JsonObject;
export type JsonArray = readonly JsonValue[];
export interface JsonObject {
  readonly [key: string]: JsonValue;
}

export function isJsonArray(value: JsonValue | undefined): value is JsonArray {
  return Array.isArray(value);
}

export function isJsonObject(value: JsonValue | undefined): value is JsonObject {
  if (typeof value !== 'object' || value === null) return false;
  return !Array.isArray(value) && !(value instanceof SpelledNumber);
}

/** A value in a few words, for a message. It never looks inside, so any depth is safe. */
export function describeJson(value: JsonValue): string {
  if (value instanceof SpelledNumber) return quote(value.text, 70).slice(1, -1);
  if (isJsonArray(value)) return `an array of ${count(value.length, 'item')}`;
  if (isJsonObject(value)) return 'an object';
  return typeof value === 'string' ? quote(value) : String(value);
}

/** One step of a JSON pointer (RFC 6901), with its slash. */
export function pointerStep(key: string | number): string {
  return `/${String(key).replaceAll('~', '~0').replaceAll('/', '~1')}`;
}
