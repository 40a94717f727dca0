import { checkList } from '../arguments.js';
import { isSquare, type Square } from '../vocabulary.js';

export type MarkColour = 'green' | 'red' | 'yellow' | 'blue';

/** An engine's verdict, from White's side. */
export interface Evaluation {
  /** The advantage in pawns, unless there is a forced mate. */
  readonly pawns?: number;
  /** Moves to mate: negative if Black mates. */
  readonly mate?: number;
  readonly depth?: number;
}

/** What comments say, with their `[%name value]` commands read. */
export interface Annotations {
  /** The comments without their commands. */
  readonly text: string;
  /** `%clk`: seconds left. */
  readonly clock: number | undefined;
  /** `%emt`: seconds spent on the move. */
  readonly elapsed: number | undefined;
  /** `%eval`. */
  readonly evaluation: Evaluation | undefined;
  /** `%cal`. */
  readonly arrows: readonly { colour: MarkColour; from: Square; to: Square }[];
  /** `%csl`. */
  readonly squares: readonly { colour: MarkColour; square: Square }[];
  /** Every command as written, by name. The values of a repeated one are joined by commas. */
  readonly commands: ReadonlyMap<string, string>;
}

/** `[%name value]`, wherever it stands in a comment. */
export const COMMAND: RegExp = /\[%(\w+)\b([^[\]]*)\]/g;

export const COLOURS: Readonly<Record<string, MarkColour>> = {
  G: 'green',
  R: 'red',
  Y: 'yellow',
  B: 'blue',
};

/** Reads the commands in a node's `comments`. One that is malformed is only in `commands`. */
export function readAnnotations(comments: readonly string[]): Annotations {
  checkList('comments', comments, 'string');
  const commands = new Map<string, string>();
  const text = comments
    .join(' ')
    .replace(COMMAND, (_, name: string, value: string) => {
      const earlier = commands.has(name) ? `${commands.get(name)},` : '';
      commands.set(name, earlier + value.trim());
      return ' ';
    })
    .replace(/\s+/g, ' ')
    .trim();
  // A line break may fall anywhere in a command.
  const value = (name: string): string => commands.get(name)?.replace(/\s/g, '') ?? '';
  const marks = (name: string): [MarkColour | undefined, string, string][] =>
    value(name)
      .split(',')
      .map((mark) => [COLOURS[mark.charAt(0)], mark.slice(1, 3), mark.slice(3)]);
  return {
    text,
    clock: seconds(value('clk')),
    elapsed: seconds(value('emt')),
    evaluation: evaluation(value('eval')),
    arrows: marks('cal').flatMap(([colour, from, to]) =>
      colour && isSquare(from) && isSquare(to) ? { colour, from, to } : [],
    ),
    squares: marks('csl').flatMap(([colour, square, rest]) =>
      colour && isSquare(square) && rest === '' ? { colour, square } : [],
    ),
    commands,
  };
}

function seconds(time: string): number | undefined {
  if (!/^(\d+:){0,2}\d+(\.\d+)?$/.test(time)) return undefined;
  return time.split(':').reduce((total, part) => total * 60 + Number(part), 0);
}

function evaluation(text: string): Evaluation | undefined {
  const [, mate, score, depth] = /^(#?)([-+]?(?:\d+(?:\.\d+)?|\.\d+))(?:,(\d+))?$/.exec(text) ?? [];
  if (score === undefined) return undefined;
  // A whole number with a depth is ChessBase's form, in centipawns.
  const unit = depth !== undefined && !score.includes('.') ? 100 : 1;
  const verdict = mate ? { mate: Number(score) } : { pawns: Number(score) / unit };
  return depth === undefined ? verdict : { ...verdict, depth: Number(depth) };
}
