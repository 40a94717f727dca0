import { quote } from '@proj/text';
import { badArgument } from '../errors.js';
import { isSquare } from '../vocabulary.js';
import { COLOURS, COMMAND, type Annotations, type Evaluation } from './annotations.js';

/** What to write into comments. `null`, or an empty list, takes that command out. */
export interface AnnotationChanges {
  /** `%clk`: seconds left, written to the millisecond. */
  readonly clock?: number | null | undefined;
  /** `%emt`: seconds spent on the move. */
  readonly elapsed?: number | null | undefined;
  /** `%eval`. Pawns are written to two decimals. */
  readonly evaluation?: Evaluation | null | undefined;
  /** `%cal`. */
  readonly arrows?: Annotations['arrows'] | null | undefined;
  /** `%csl`. */
  readonly squares?: Annotations['squares'] | null | undefined;
}

/** Far beyond any real value, and small enough to be printed without an exponent. */
const LARGEST = 1e9;

/**
 * A node's `comments` with these commands in place of those that they had. Their text and their
 * other commands stay. Assign the result: `node.comments = writeAnnotations(node.comments, …)`.
 * @throws ChessError if a value cannot be written, such as a negative time.
 */
export function writeAnnotations(
  comments: readonly string[],
  changes: AnnotationChanges,
): string[] {
  const values = new Map<string, string>();
  function change<T>(name: string, value: T | null | undefined, write: (value: T) => string): void {
    if (value !== undefined) values.set(name, value === null ? '' : write(value));
  }
  change('eval', changes.evaluation, evaluationText);
  change('clk', changes.clock, timeText);
  change('emt', changes.elapsed, timeText);
  change('csl', changes.squares, (all) => all.map((it) => markText(it.colour, it.square)).join());
  change('cal', changes.arrows, (all) =>
    all.map((it) => markText(it.colour, it.from, it.to)).join(),
  );

  const written = [...values].filter(([, value]) => value !== '');
  const commands = written.map(([name, value]) => `[%${name} ${value}]`);
  const [first = '', ...rest] = comments.map((comment) =>
    comment.replace(COMMAND, (whole, name: string) => (values.has(name) ? ' ' : whole)),
  );
  return [[...commands, first].join(' '), ...rest]
    .map((comment) => comment.replace(/ {2,}/g, ' ').trim())
    .filter((comment) => comment !== '');
}

const isInRange = (value: unknown, least: number): value is number =>
  typeof value === 'number' && value >= least && value <= LARGEST;

function timeText(seconds: number): string {
  if (!isInRange(seconds, 0)) throw badArgument(`${String(seconds)} is not a time in seconds`);
  const milliseconds = Math.round(seconds * 1000);
  const hours = Math.floor(milliseconds / 3_600_000);
  const rest = new Date(milliseconds).toISOString().slice(14, 23); // MM:SS.mmm
  return `${hours}:${rest.replace(/\.?0{1,3}$/, '')}`;
}

function evaluationText({ pawns, mate, depth }: Evaluation): string {
  if (depth !== undefined && !(isInRange(depth, 0) && Number.isInteger(depth))) {
    throw badArgument(`${String(depth)} is not a depth`);
  }
  const suffix = depth === undefined ? '' : `,${depth}`;
  if (mate === undefined && isInRange(pawns, -LARGEST)) return pawns.toFixed(2) + suffix;
  if (pawns === undefined && isInRange(mate, -LARGEST) && Number.isInteger(mate)) {
    return `#${mate}${suffix}`;
  }
  throw badArgument('an evaluation has either a number of `pawns` or a whole number `mate`');
}

function markText(colour: string, ...squares: string[]): string {
  const letter = Object.keys(COLOURS).find((key) => COLOURS[key] === colour);
  if (!letter) throw badArgument('a mark is green, red, yellow or blue');
  for (const square of squares) {
    if (!isSquare(square)) throw badArgument(`${quote(String(square))} is not a square`);
  }
  return letter + squares.join('');
}
