import type { Diagnostic } from '../diagnostic.js';
import { placeAt, type Place } from '../lines.js';
import { isJsonNumber, JsonSyntaxError, Scanner } from './scanner.js';
import { SpelledNumber, type JsonValue } from './value.js';

export type JsonReading =
  | {
      readonly ok: true;
      readonly value: JsonValue;
      /** Whether any number was too long or not an integer, and so went through `spell`. */
      readonly hasSpelledNumbers: boolean;
    }
  | { readonly ok: false; readonly fault: Diagnostic & { readonly at: Place } };

type Spell = (text: string) => JsonValue;

/** Whatever `JSON.parse` might misreport. A match inside a string only costs time. */
const DOUBTFUL_NUMBER = /\d(?:[.eE]|\d{15})|-0/;
const SMALL_INTEGER = /^-?\d{1,15}$/;
const LITERALS = new Map<string, JsonValue>([
  ['true', true],
  ['false', false],
  ['null', null],
]);

/**
 * The first JSON value of a text, exactly and at any depth. What follows it is ignored, and of a
 * repeated key the last counts. `spell` gives the value of each number that is not a small integer.
 */
export function readJson(
  text: string,
  spell: Spell = (spelling) => new SpelledNumber(spelling),
): JsonReading {
  if (!DOUBTFUL_NUMBER.test(text)) {
    try {
      return { ok: true, value: JSON.parse(text) as JsonValue, hasSpelledNumbers: false };
    } catch {
      // It does not say where, and it refuses text after the value.
    }
  }
  let hasSpelledNumbers = false;
  try {
    const value = parse(new Scanner(text), (word) => {
      hasSpelledNumbers = true;
      return spell(word);
    });
    return { ok: true, value, hasSpelledNumbers };
  } catch (error) {
    if (!(error instanceof JsonSyntaxError)) throw error;
    const { message, offset, hint } = error;
    return {
      ok: false,
      fault: { message: `not JSON: ${message}`, at: placeAt(text, offset), hint },
    };
  }
}

/** It keeps its own stacks, because the call stack ends near 10,000 levels. */
function parse(scanner: Scanner, spell: Spell): JsonValue {
  /** The items, or the keys and values, of every container that is still open. */
  const pending: JsonValue[] = [];
  const starts: number[] = [];
  const closers: (']' | '}')[] = [];
  for (;;) {
    if (closers.at(-1) === '}') pending.push(key(scanner));
    const opened = scanner.take('[') ? ']' : scanner.take('{') ? '}' : undefined;
    if (opened !== undefined && !scanner.take(opened)) {
      starts.push(pending.length);
      closers.push(opened);
      continue;
    }
    let value = opened === undefined ? scalar(scanner, spell) : container(opened, []);
    for (;;) {
      const closer = closers.at(-1);
      if (closer === undefined) return value;
      pending.push(value);
      if (anotherItemFollows(scanner, closer)) break;
      closers.pop();
      value = container(closer, pending.splice(starts.pop() ?? 0));
    }
  }
}

function anotherItemFollows(scanner: Scanner, closer: string): boolean {
  if (scanner.take(closer)) return false;
  if (!scanner.take(',')) scanner.fail(`"," or "${closer}"`);
  if (scanner.peek() === closer)
    scanner.fail('another item', 'JSON allows no comma after the last');
  return true;
}

function key(scanner: Scanner): string {
  if (scanner.peek() !== '"') scanner.fail('a key in double quotes');
  const name = scanner.string();
  if (!scanner.take(':')) scanner.fail('":"');
  return name;
}

function scalar(scanner: Scanner, spell: Spell): JsonValue {
  if (scanner.peek() === '"') return scanner.string();
  const word = scanner.peekWord();
  const literal = LITERALS.get(word);
  if (literal === undefined && !isJsonNumber(word)) scanner.fail('a value');
  scanner.offset += word.length;
  if (literal !== undefined) return literal;
  return SMALL_INTEGER.test(word) ? Number(word) + 0 : spell(word); // adding 0 turns -0 into 0
}

function container(closer: string, parts: JsonValue[]): JsonValue {
  if (closer === ']') return parts;
  const entries: [string, JsonValue][] = [];
  for (let at = 0; at < parts.length; at += 2) {
    entries.push([parts[at] as string, parts[at + 1] ?? null]);
  }
  return Object.fromEntries(entries); // unlike assignment, this keeps a key named __proto__
}
