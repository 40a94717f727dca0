import { isJsonArray, isJsonObject, readJson, SpelledNumber, type JsonValue } from '@proj/text';

// Edits of JSON values that keep each number as it was written.

export type Path = readonly string[];

export function treeOf(text: string): JsonValue {
  const reading = readJson(text);
  if (!reading.ok) throw new SyntaxError(reading.fault.message);
  return reading.value;
}

/** The items of an array or the fields of an object. */
export function entriesOf(value: JsonValue | undefined): [string, JsonValue][] {
  return isJsonArray(value) || isJsonObject(value) ? Object.entries(value) : [];
}

export function partAt(value: JsonValue | undefined, path: Path): JsonValue | undefined {
  return path.reduce((part, key) => entriesOf(part).find(([name]) => name === key)?.[1], value);
}

/** Every part of a value, from the whole down to the leaves. */
export function partsOf(value: JsonValue): { path: Path; part: JsonValue }[] {
  const parts = [{ path: [] as Path, part: value }];
  for (const { path, part } of parts) {
    for (const [key, inner] of entriesOf(part)) parts.push({ path: [...path, key], part: inner });
  }
  return parts;
}

/** A copy with one part replaced, or removed if `part` is undefined. */
export function withPart(whole: JsonValue, path: Path, part: JsonValue | undefined): JsonValue {
  const [key, ...rest] = path;
  if (key === undefined) return part ?? null;
  const entries = entriesOf(whole).flatMap(([name, inner]): [string, JsonValue][] => {
    if (name !== key) return [[name, inner]];
    return rest.length === 0 && part === undefined ? [] : [[name, withPart(inner, rest, part)]];
  });
  return isJsonArray(whole) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}

/** Compact JSON. `gap` goes after each comma of the outermost array or object. */
export function writeJson(value: JsonValue, gap: string = ''): string {
  if (value instanceof SpelledNumber) return value.text;
  if (isJsonArray(value)) return `[${value.map((item) => writeJson(item)).join(`,${gap}`)}]`;
  if (!isJsonObject(value)) return JSON.stringify(value);
  const fields = entriesOf(value).map(([key, item]) => `${JSON.stringify(key)}:${writeJson(item)}`);
  return `{${fields.join(`,${gap}`)}}`;
}
