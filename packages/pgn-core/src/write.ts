import { quote } from '@proj/text';
import { badArgument, ChessError } from './errors.js';
import { formatFen } from './notation/format-fen.js';
import { parseFen } from './notation/parse-fen.js';
import { parseResult } from './notation/result.js';
import { BY_BLACK } from './notation/san.js';
import type { Position } from './position.js';
import { meansChess960 } from './read/set-up.js';
import { ROSTER } from './read/tags.js';

import { isSetUp, type Game } from './tree/game.js';
import type { MoveNode } from './tree/node.js';
import { oneLine } from './tree/notes.js';

/** What to write. Each is true by default. */
export interface WriteOptions {
  readonly comments?: boolean | undefined;
  readonly variations?: boolean | undefined;
  readonly nags?: boolean | undefined;
}

const LINE_WIDTH = 79;
/** Stands in the list of words for the line break that ends a `;` comment. */
const BREAK = '\n';

/**
 * A game in the standard's export format. It ends with a blank line, so games can be joined.
 * @throws ChessError if an edit has left a tag name or a NAG that PGN cannot hold.
 */
export function formatGame(game: Game, options: WriteOptions = {}): string {
  const tags = exportTags(game).map(([name, value]) => {
    if (!/^[^\s"'&:=[\]%#/]+$/.test(name)) throw badArgument(`${quote(name)} is no tag name`);
    return `[${name} "${value.replace(/["\\]/g, '\\$&').replace(/[\r\n]+/g, ' ')}"]\n`;
  });
  return `${tags.join('')}\n${fill(movetext(game, options))}\n\n`;
}

/** The seven-tag roster, then the rest in ASCII order. Those that describe the start are made true. */
function exportTags(game: Game): [string, string][] {
  const tags = new Map(game.tags);
  const start = game.root.position;
  // A result of another kind, such as a forfeit's `+/-`, says more than `*` would.
  const result = tags.get('Result') ?? '';
  if (parseResult(result) || /^[\s?]*$/.test(result)) tags.set('Result', game.result);
  if (isSetUp(start) || tags.has('FEN')) {
    tags.set('SetUp', '1').set('FEN', exportFen(start, tags.get('FEN')));
  }
  if (start.chess960 && !meansChess960(tags.get('Variant') ?? '')) tags.set('Variant', 'Chess960');
  const others = [...tags.keys()].filter((name) => !ROSTER.includes(name)).sort();
  return [...ROSTER, ...others].map((name) => [
    name,
    tags.get(name) ?? (name === 'Date' ? '????.??.??' : '?'),
  ]);
}

/** The tag as it is, if it is a faultless FEN of this position, for there are several. */
function exportFen(start: Position, tag = ''): string {
  try {
    let isClean = /^[!-~]+ [wb]( [!-~]+){4}$/.test(tag);
    const board = parseFen(tag, start.chess960, () => (isClean = false));
    return isClean && formatFen(board) === start.fen ? tag : start.fen;
  } catch (error) {
    if (error instanceof ChessError) return start.fen;
    throw error;
  }
}

function movetext(game: Game, options: WriteOptions): string[] {
  const { comments = true, variations = true, nags = true } = options;
  const { root } = game;
  const firstPly = 2 * root.position.moveNumber - (root.position.turn === 'white' ? 1 : 0);
  const words: string[] = [];
  let opening = '';
  let needsNumber = true;
  const say = (word: string): void => {
    words.push(opening + word);
    opening = '';
  };
  const annotate = (glyphs: readonly number[], texts: readonly string[]): void => {
    const before = words.length;
    if (nags) for (const nag of glyphs) say(nagWord(nag));
    if (comments) for (const text of texts) commentWords(text).forEach(say);
    needsNumber ||= words.length > before;
  };
  const writeMove = (node: MoveNode): void => {
    const isBlacks = (node.code & BY_BLACK) !== 0;
    // Only after its number is a comment sure to be read as this move's, but `(` serves as well.
    const opensVariation = opening !== '';
    if (opensVariation) annotate([], node.commentsBefore);
    const isIntroduced = comments && node.commentsBefore.length > 0;
    if (!isBlacks || needsNumber || isIntroduced) {
      say(`${(firstPly + node.ply) >> 1}${isBlacks ? '...' : '.'}`);
    }
    if (!opensVariation) annotate([], node.commentsBefore);
    say(node.san);
    needsNumber = false;
    annotate(node.nags, node.comments);
  };

  annotate(root.nags, root.comments);
  // A stack rather than recursion, as an edited tree may be of any depth.
  const waiting: (MoveNode | '(' | ')' | undefined)[] = [root.next];
  while (waiting.length > 0) {
    const item = waiting.pop();
    if (item === '(') opening = item;
    else if (item === ')') words.push(words.at(-1) === BREAK ? ')' : `${words.pop()})`);
    if (typeof item === 'string') needsNumber = true;
    if (typeof item !== 'object') continue;
    const isMain = opening === '';
    writeMove(item);
    waiting.push(item.next);
    if (!variations || !isMain || !item.sibling) continue;
    for (const other of item.parent.children.slice(1).reverse()) waiting.push(')', other, '(');
  }
  say(game.result);
  return words;
}

function nagWord(nag: number): string {
  if (!/^\d{1,6}$/.test(String(nag))) throw badArgument(`${nag} is no NAG`);
  return `$${nag}`;
}

function commentWords(comment: string): string[] {
  const text = oneLine(comment);
  if (text === '') return [];
  // Braces cannot hold a `}`.
  if (text.includes('}')) return [`; ${text}`, BREAK];
  // No line may start like an escape or a tag.
  return `{${text}}`.split(/ (?!%|\[(?!%))/);
}

function fill(words: readonly string[]): string {
  const lines: string[] = [];
  let line = '';
  for (const word of words) {
    if (word === BREAK || (line !== '' && line.length + 1 + word.length > LINE_WIDTH)) {
      lines.push(line);
      line = '';
    }
    if (word !== BREAK) line += line === '' ? word : ` ${word}`;
  }
  return [...lines, line].join('\n');
}
