// The staff's file of comments: for a group of one mistake, what to tell its members and what it costs.
import { placeAt, quote, type Diagnostic } from '@proj/text';
import { isMap, isNode, isScalar, parseDocument, type Pair } from 'yaml';
import { protectInputs } from '../../inputs/secrets.js';
import { readStaffFile, refusal, refuseFaults, type StaffFile } from '../../inputs/staff-file.js';
import type { Settings } from '../../model/settings.js';

export interface Comment {
  readonly comment: string;
  readonly deduction: number | undefined;
}

/** By the id of the group. */
export type Comments = ReadonlyMap<string, Comment>;

type Complain = (where: unknown, message: string, hint?: string) => void;

const VERSION = '1';
/** What the page's pattern has in place of a comment. */
const PLACEHOLDER = '(your words)';
const POINTS = /^(\d+\.?\d*|\.\d+)$/;

/** @throws SetupError with the place and the cause of each fault */
export function loadComments(path: string | undefined, settings: Settings): Comments {
  if (path === undefined) return new Map();
  protectInputs(settings, [path]);
  return readComments(readStaffFile(path, settings));
}

export function readComments(file: StaffFile): Comments {
  const { text } = file;
  const { contents, errors } = parseDocument(text, { schema: 'failsafe', prettyErrors: false });
  const [misspelt] = errors;
  if (misspelt) {
    const message = misspelt.message.replace(/^[A-Z]/, (first) => first.toLowerCase());
    const hint = 'name each group once, and write "comment: >" with the words indented under it';
    throw refusal(file, [{ message, hint, at: placeAt(text, misspelt.pos[0]) }]);
  }
  if (!isMap(contents) || !contents.has('version'))
    throw refusal(file, [
      { message: 'it is not a file of comments, which starts with "version: 1"' },
    ]);

  const faults: Diagnostic[] = [];
  const complain: Complain = (where, message, hint) => {
    const offset = (isNode(where) && where.range?.[0]) || 0;
    faults.push({ message, hint, at: placeAt(text, offset) });
  };
  const { version, groups } = fieldsOf(contents.items, ['version', 'groups'], complain);
  if (textOf(version) !== VERSION)
    complain(version, `this arbiter-grader reads only version ${VERSION} of a file of comments`);
  if (!isMap(groups) && groups && textOf(groups) !== '')
    complain(groups, 'groups must have the id of each group as a key, indented under it');
  refuseFaults(file, faults);

  const pairs = isMap(groups) ? groups.items : [];
  const comments = new Map(
    pairs.map((pair) => [textOf(pair.key) ?? '', commentOf(pair, complain)]),
  );
  refuseFaults(file, faults);
  return comments;
}

function commentOf({ key, value }: Pair, complain: Complain): Comment {
  const fields = fieldsOf(isMap(value) ? value.items : [], ['comment', 'deduction'], complain);
  const comment = textOf(fields.comment)?.replace(/\s*\n\s*/g, ' ') ?? '';
  const points = fields.deduction ? textOf(fields.deduction) : '';
  if (comment === '' || comment === PLACEHOLDER)
    complain(
      key,
      'this group has no comment',
      'indent "comment:" under it, with your words to its students',
    );
  if (points !== '' && !POINTS.test(points ?? ''))
    complain(fields.deduction, 'a deduction must be the points to take off, such as 2 or 0.5');
  return { comment, deduction: points ? Number(points) : undefined };
}

function fieldsOf(
  pairs: readonly Pair[],
  known: readonly string[],
  complain: Complain,
): Record<string, unknown> {
  const fields: Record<string, unknown> = {};
  for (const { key, value } of pairs) {
    const name = textOf(key) ?? '';
    if (known.includes(name)) fields[name] = value;
    else
      complain(
        key,
        `there is no key ${quote(name)} here`,
        `the keys here are ${known.join(' and ')}; check the indentation too`,
      );
  }
  return fields;
}

function textOf(node: unknown): string | undefined {
  return isScalar<string | null>(node) ? (node.value ?? '').trim() : undefined;
}
