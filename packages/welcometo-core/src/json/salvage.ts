import { isJsonArray, type JsonObject, type JsonValue } from '@proj/text';
import type { Problem } from '../problem.js';
import type { Validator } from './shape.js';

/** Parts of a state that the rules can judge apart from the rest. */
export interface Section {
  readonly pointers: readonly string[];
  /** Sections whose rules make sense only together with this one. */
  readonly dependents?: readonly Section[];
}

/**
 * A valid `template` with each well-formed section of `value` put in its place. One misshapen part
 * of a state then does not hide the broken rules in its other parts.
 */
export function salvage(
  value: JsonValue,
  template: JsonValue,
  sections: readonly Section[],
  accepts: Validator,
): JsonValue {
  return sections.reduce((kept, { pointers, dependents = [] }) => {
    const graft = (onto: JsonValue, pointer: string): JsonValue =>
      withPart(onto, keysOf(pointer), 0, partBy(value, keysOf(pointer)));
    const grafted = pointers.reduce(graft, kept);
    return accepts(grafted) ? salvage(value, grafted, dependents, accepts) : kept;
  }, template);
}

/** The pointers of the sections that `value` has, and in which no problem lies. */
export function soundPointers(
  value: JsonValue,
  sections: readonly Section[],
  problems: readonly Problem[],
): string[] {
  const isSound = (pointer: string): boolean =>
    partBy(value, keysOf(pointer)) !== null && !problems.some((p) => p.pointer.startsWith(pointer));
  const sound: string[] = [];
  for (const { pointers, dependents } of sections) {
    if (!pointers.every(isSound)) continue;
    sound.push(...pointers, ...(dependents ? soundPointers(value, dependents, problems) : []));
  }
  return sound;
}

/** The part that some keys lead to, or null if there is none. */
export function partBy(value: JsonValue, keys: readonly string[]): JsonValue {
  let part = value;
  for (const key of keys) {
    part = typeof part === 'object' ? ((part as JsonObject | null)?.[key] ?? null) : null;
  }
  return part;
}

/** Sections are fixed, so this stays small. */
const KEYS = new Map<string, readonly string[]>();

function keysOf(pointer: string): readonly string[] {
  const keys = KEYS.get(pointer);
  if (!keys) KEYS.set(pointer, pointer.split('/').slice(1));
  return keys ?? keysOf(pointer);
}

function withPart(
  whole: JsonValue,
  keys: readonly string[],
  depth: number,
  part: JsonValue,
): JsonValue {
  const key = keys[depth];
  if (key === undefined) return part;
  const copy = (isJsonArray(whole) ? whole.slice() : { ...(whole as JsonObject) }) as Record<
    string,
    JsonValue
  >;
  copy[key] = withPart(copy[key] ?? null, keys, depth + 1, part);
  return copy;
}
