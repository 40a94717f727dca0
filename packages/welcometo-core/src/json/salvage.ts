import type { JsonValue } from '@proj/text';
import { partAt, type Validator } from './shape.js';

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
      withPart(onto, pointer.split('/').slice(1), partAt(value, pointer));
    const grafted = pointers.reduce(graft, kept);
    return accepts(grafted) ? salvage(value, grafted, dependents, accepts) : kept;
  }, template);
}

function withPart(whole: JsonValue, [key, ...rest]: string[], part: JsonValue): JsonValue {
  if (key === undefined) return part;
  const inner = withPart(partAt(whole, `/${key}`), rest, part);
  return Object.assign(Array.isArray(whole) ? [] : {}, whole, { [key]: inner });
}
