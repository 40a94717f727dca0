import { isJsonNumber } from './scanner.js';
import type { JsonValue } from './value.js';

/** Gives a number's value from its text. */
export type Spell = (text: string) => JsonValue;

/** A part of any number that `JSON.parse` might misreport. It may also match inside a string. */
const DOUBTFUL = /\d(?:[.eE]|\d{15})|-0/g;
const WORD_CHARACTER = /[\w.+-]/;

/**
 * `JSON.parse`, with each doubtful number kept from it: the text has a marker in the number's
 * place, the nth being n + 0.5, and the markers are then swapped for what `spell` gives.
 * @throws SyntaxError if the text is not one JSON value.
 */
export function parseExactly(text: string, spell: Spell): JsonValue {
  const spellings: string[] = [];
  let marked = '';
  let copied = 0;
  let quote = text.indexOf('"');
  for (DOUBTFUL.lastIndex = 0; DOUBTFUL.test(text);) {
    const inside = DOUBTFUL.lastIndex - 1;
    let end = 0;
    for (; quote >= 0 && quote < inside; quote = text.indexOf('"', end))
      end = endOfString(text, quote);
    if (end <= inside) {
      const start = edgeOfWord(text, inside, -1) + 1;
      end = edgeOfWord(text, inside, 1);
      const word = text.slice(start, end);
      if (isJsonNumber(word)) {
        marked += text.slice(copied, start) + (word === '-0' ? 0 : spellings.push(word) - 0.5);
        copied = end;
      }
    }
    DOUBTFUL.lastIndex = end;
  }
  const value = JSON.parse(copied === 0 ? text : marked + text.slice(copied)) as JsonValue;
  return spellings.length === 0 ? value : withoutMarkers(value, spellings, spell);
}

/** The offset after the string that opens here. */
function endOfString(text: string, opening: number): number {
  for (let at = opening + 1; at < text.length; at++) {
    if (text[at] === '"') return at + 1;
    if (text[at] === '\\') at++;
  }
  return text.length;
}

/** The nearest offset, in one direction, that is not in the word. */
function edgeOfWord(text: string, from: number, step: -1 | 1): number {
  let at = from;
  while (WORD_CHARACTER.test(text.charAt(at))) at += step;
  return at;
}

/** It keeps its own stack, as calls end near 10,000 levels. */
function withoutMarkers(value: JsonValue, spellings: readonly string[], spell: Spell): JsonValue {
  const whole = [value];
  let left = spellings.length;
  const open: object[] = [whole];
  const visit = (container: object, key: number | string): void => {
    const parts = container as Record<number | string, JsonValue>;
    const part = parts[key];
    if (typeof part === 'object' && part !== null) open.push(part);
    else if (typeof part === 'number' && !Number.isInteger(part)) {
      parts[key] = spell(spellings[part - 0.5] as string);
      left--;
    }
  };
  for (let container = open.pop(); container && left > 0; container = open.pop()) {
    if (!Array.isArray(container)) for (const key of Object.keys(container)) visit(container, key);
    else for (let index = 0; index < container.length; index++) visit(container, index);
  }
  return whole[0] as JsonValue;
}
