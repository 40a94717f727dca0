import type { RubricFault } from '@proj/adapter-api';
import { causeOf, placeAt, type Diagnostic } from '@proj/text';
import { isMap, isNode, isScalar, isSeq, parseDocument, type Document } from 'yaml';
import { refusal, refuseFaults, type StaffFile } from '../../inputs/staff-file.js';
import { meaningFaults, type Vocabulary } from './meaning-faults.js';
import type { Rubric } from './rubric.js';
import { schemaFaults, switchesIn } from './schema-faults.js';
import { rubricSchema } from './schema.js';

const MOST_ALIASES = 10_000;

/**
 * Reads a rubric, in YAML or in JSON.
 * @throws SetupError with the place and the cause of each fault
 */
export function readRubric(file: StaffFile, known: Vocabulary): Rubric {
  const { text } = file;
  const document = parseDocument(text, { schema: 'failsafe', merge: true, prettyErrors: false });
  const [misspelt] = document.errors;
  if (misspelt) {
    const message = misspelt.message.replace(/^[A-Z](?=[a-z ])/, (first) => first.toLowerCase());
    throw refusal(file, [{ message, at: placeAt(text, misspelt.pos[0]) }]);
  }
  if (!isMap(document.contents)) {
    const hint = 'arbiter-grader init writes one to start from';
    throw refusal(file, [{ message: 'it is not a rubric, which starts with "version: 1"', hint }]);
  }
  const located = ({ path, message, hint }: RubricFault): Diagnostic => {
    return { message, hint, at: placeAt(text, offsetOf(document, path)) };
  };
  const schema = rubricSchema([...known.checks.values()]);
  const rubric = valueOf(document, file, switchesIn(schema));
  refuseFaults(file, schemaFaults(rubric, schema).map(located));
  refuseFaults(file, meaningFaults(rubric as Rubric, known).map(located));
  return rubric as Rubric;
}

function valueOf(document: Document, file: StaffFile, switches: readonly string[]): unknown {
  try {
    // Through JSON, which refuses an alias that holds itself, and parts the values that aliases share.
    const value: unknown = document.toJS({ maxAliasCount: MOST_ALIASES });
    return JSON.parse(
      JSON.stringify(value, (key, inner) => asMeant(inner, switches.includes(key))),
    );
  } catch (error) {
    throw refusal(file, [{ message: causeOf(error).replace(/\n[^]*/, '') }]);
  }
}

/** A key alone is an empty text; and `hidden: Yes` is a switch, not a pattern that hides nothing. */
function asMeant(value: unknown, isSwitch: boolean): unknown {
  if (typeof value !== 'string' || !isSwitch) return value ?? '';
  return /^(true|yes|on)$/i.test(value) || (/^(false|no|off)$/i.test(value) ? false : value);
}

/** Where the last key of a path stands; or the nearest before it, if an alias supplies it. */
function offsetOf(document: Document, path: RubricFault['path']): number {
  let node: unknown = document.contents;
  let offset = document.contents?.range?.[0] ?? 0;
  for (const step of path) {
    const pair = isMap(node)
      ? node.items.find(({ key }) => isScalar(key) && key.value === step)
      : undefined;
    node = isSeq(node) ? node.items[Number(step)] : pair?.value;
    const mark = pair?.key ?? node;
    if (!isNode(mark)) break;
    offset = mark.range?.[0] ?? offset;
  }
  return offset;
}
