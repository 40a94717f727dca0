import { pointerStep, quote, type JsonValue } from '@proj/text';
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

/** Why a validator has just refused a part of a document. Pointers start at that part. */
export function shapeProblems({ errors }: Validator, document: Document): Problem[] {
  const problems: Problem[] = [];
  for (const error of errors ?? []) {
    if (error.keyword === 'if') continue;
    const [problem, last] = [worded(error, document), problems.at(-1)];
    // `-1.5` is no integer and is below 0, but it is one mistake.
    if (problem.pointer !== last?.pointer || problem.message !== last.message)
      problems.push(problem);
  }
  return problems;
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
