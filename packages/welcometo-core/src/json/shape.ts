import {
  isJsonArray,
  isJsonObject,
  pointerStep,
  quote,
  type JsonObject,
  type JsonValue,
} from '@proj/text';
import type { GrammarCode, Problem } from '../problem.js';
import { describePart, type Document } from './document.js';

/** One of Ajv's errors, with the `verbose` fields. */
interface SchemaError {
  readonly keyword: string;
  readonly instancePath: string;
  readonly params: { readonly missingProperty?: string; readonly additionalProperty?: string };
  readonly parentSchema: { readonly title: string; readonly type?: string | readonly string[] };
  readonly data: JsonValue;
}

/** A schema, compiled by Ajv. */
export interface Validator {
  (value: JsonValue): boolean;
  readonly errors?: readonly SchemaError[] | null;
}

/** One schema compiled twice: to stop at the first error, and to find them all. */
export interface Shape {
  readonly accepts: Validator;
  readonly diagnoses: Validator;
}

/** Several times the length of any honest input. */
const LARGE = 30_000;
/** Deeper than either schema looks, and wider than any array that it limits. */
const [DEEPEST, WIDEST] = [7, 32];

/** Why a part of a document does not have a shape. Pointers start at that part. */
export function shapeProblems(shape: Shape, value: JsonValue, document: Document): Problem[] {
  const errors =
    document.size > LARGE ? someErrors(shape, value) : errorsOf(shape.diagnoses, value);
  const problems: Problem[] = [];
  for (const error of errors) {
    if (error.keyword === 'if') continue;
    const [problem, last] = [worded(error, document), problems.at(-1)];
    // `-1.5` is no integer and is below 0, but it is one mistake.
    if (problem.pointer !== last?.pointer || problem.message !== last.message)
      problems.push(problem);
  }
  return problems;
}

function errorsOf(validator: Validator, value: JsonValue): readonly SchemaError[] {
  return validator(value) ? [] : (validator.errors ?? []);
}

/** Ajv makes an object for every error, so it is shown only the start of a huge value. */
function someErrors(shape: Shape, value: JsonValue): readonly SchemaError[] {
  const errors = errorsOf(shape.diagnoses, clipped(value, DEEPEST))
    .filter((error) => !isClippedKey(error, value))
    .map((error) => ({ ...error, data: partAt(value, error.instancePath) }));
  return errors.length > 0 ? errors : errorsOf(shape.accepts, value);
}

function isClippedKey({ instancePath, params }: SchemaError, value: JsonValue): boolean {
  const key = params.missingProperty;
  return key !== undefined && Object.hasOwn(partAt(value, instancePath) as JsonObject, key);
}

function worded(error: SchemaError, document: Document): Problem {
  const { instancePath: pointer, params, parentSchema } = error;
  const { missingProperty: missing, additionalProperty: extra } = params;
  if (missing !== undefined) {
    const message = `${parentSchema.title} needs the key "${missing}"`;
    return { code: 'missing-key', pointer, message };
  }
  if (extra !== undefined) {
    const message = `${parentSchema.title} has no key ${quote(extra)}`;
    return { code: 'extra-key', pointer: pointer + pointerStep(extra.slice(0, 60)), message };
  }
  const code = codeOf(error);
  const message = `expected ${parentSchema.title}, got ${describePart(error.data, document)}`;
  if (code !== 'decimal-number') return { code, pointer, message };
  return { code, pointer, message, hint: 'a natural is written with no point and no exponent' };
}

function codeOf({ keyword, data, parentSchema }: SchemaError): GrammarCode {
  if (keyword === 'minItems' || keyword === 'maxItems') return 'wrong-length';
  if (keyword === 'minimum') return 'negative-number';
  if (keyword !== 'type') return 'wrong-value';
  const wantsNumber = parentSchema.type?.includes('integer') === true;
  return wantsNumber && typeof data === 'number' ? 'decimal-number' : 'wrong-type';
}

/** The part at a pointer that a schema made, whose keys need no unescaping. */
export function partAt(value: JsonValue, pointer: string): JsonValue {
  return partBy(value, pointer.split('/').slice(1));
}

export function partBy(value: JsonValue, keys: readonly string[]): JsonValue {
  let part = value;
  for (const key of keys) {
    part = typeof part === 'object' ? ((part as JsonObject | null)?.[key] ?? null) : null;
  }
  return part;
}

function clipped(value: JsonValue, depth: number): JsonValue {
  if (depth === 0) return null;
  if (isJsonArray(value)) return value.slice(0, WIDEST).map((item) => clipped(item, depth - 1));
  if (!isJsonObject(value)) return value;
  const keys = Object.keys(value).slice(0, WIDEST);
  return Object.fromEntries(keys.map((key) => [key, clipped(value[key] ?? null, depth - 1)]));
}
