import { describeJson, readJson, SpelledNumber, type JsonValue } from '@proj/text';
import type { Natural } from '../model/sheet.js';
import type { Problem } from '../problem.js';

/**
 * A JSON value that Ajv can judge exactly. Ajv knows only doubles, so each number that a double
 * would misreport has a stand-in of its own: a fraction for one with a point or an exponent, and a
 * 16-digit integer of the same sign for a longer integer.
 */
export interface Document {
  readonly value: JsonValue;
  /** The text of each stand-in's number. */
  readonly spellings: ReadonlyMap<number, string>;
}

const FIRST_STAND_IN = 1e15;
/** No message quotes more of a number, and no limit of the game is near it. */
const ENORMOUS = 1e21;

export function readDocument(text: string): Document | Problem {
  if (typeof text !== 'string') throw new TypeError('expected JSON text, as a string');
  const spellings = new Map<number, string>();
  const reading = readJson(text, (spelling) => {
    const isInteger = new SpelledNumber(spelling).isInteger;
    const sign = spelling.startsWith('-') ? -1 : 1;
    const standIn = isInteger ? sign * (FIRST_STAND_IN + spellings.size) : spellings.size + 0.5;
    spellings.set(standIn, spelling);
    return standIn;
  });
  if (reading.ok) return { value: reading.value, spellings };
  const { message, at, hint } = reading.fault;
  return { code: 'not-json', pointer: '', message, at, hint };
}

/** The true value of a natural that has no upper limit. */
export function naturalOf(value: number, { spellings }: Document): Natural {
  if (value < FIRST_STAND_IN) return value;
  const exact = BigInt(spellings.get(value) ?? value);
  return exact > Number.MAX_SAFE_INTEGER ? exact : Number(exact);
}

/** The value of a natural that the rules limit, so that a huge one need only stay huge. */
export function countOf(value: number, { spellings }: Document): number {
  return value < FIRST_STAND_IN ? value : Math.min(Number(spellings.get(value)), ENORMOUS);
}

/** A part of the document in a few words, with a number as it was written. */
export function describePart(value: JsonValue, { spellings }: Document): string {
  const spelling = typeof value === 'number' ? spellings.get(value) : undefined;
  return describeJson(spelling === undefined ? value : new SpelledNumber(spelling));
}
