import { formatGame, readGames, type Game, type Move, type Position } from '@proj/pgn-core';
import { needsEnPassant, resultAt, writeSheet, type Scoresheet } from './scoresheet.js';

const SET_UP = ['FEN', 'Variant'];
const PLAIN_VALUES: Readonly<Record<string, string>> = { White: 'Ann', Black: 'Bo' };
/** Up to this length, any move of White's is tried away with any of Black's. */
const SHORT_GAME = 24;

/**
 * Simpler games, boldest first. Each has fewer games, fewer moves, or else less text. One that
 * kept the assignment's promises still does.
 */
export function* shrink(input: string): Generator<string> {
  const games = [...readGames(input)].flatMap(({ game }) => game ?? []);
  const sheets = games.map((game) => sheetOf(game, games.length > 1 ? formatGame(game) : input));
  const [sheet] = sheets;
  if (sheet === undefined || sheets.length > 1) return yield* sheets.map(writeSheet);
  const seen = new Set([input]);
  const isLess = (text: string): boolean =>
    (text.length - input.length || text.split('\n').length - input.split('\n').length) < 0;
  for (const simpler of simplerSheets(sheet)) {
    const text = writeSheet(simpler);
    if (seen.has(text)) continue;
    seen.add(text);
    if (simpler.moves.length < sheet.moves.length || isLess(text)) yield text;
  }
}

function sheetOf(game: Game, input: string): Scoresheet {
  // The turns on the first line of moves, so that a fault in reading a second is kept.
  const lines = input.split(/[\r\n]+/).filter((line) => /^\d+\./.test(line));
  return {
    tags: [...game.tags].filter(([name]) => name !== 'Result'),
    start: game.root.position,
    moves: game.mainline().map(({ move }) => move),
    result: game.result,
    colon: /^\s*\[\w+:/.test(input),
    turnsPerLine: (lines.length > 1 && lines[0]?.match(/\d\. /g)?.length) || Infinity,
  };
}

function* simplerSheets(sheet: Scoresheet): Generator<Scoresheet> {
  const { tags, moves, turnsPerLine } = sheet;
  yield sheet;
  if (turnsPerLine !== Infinity) yield { ...sheet, turnsPerLine: Infinity };
  for (const fewer of fewerMoves(moves)) {
    const shorter = replayed(sheet, fewer);
    if (shorter === undefined) continue;
    yield shorter;
    if (turnsPerLine !== Infinity) yield { ...shorter, turnsPerLine: 1 };
  }
  const isNeeded = (name: string): boolean =>
    SET_UP.includes(name) || Object.hasOwn(PLAIN_VALUES, name);
  yield { ...sheet, tags: tags.filter(([name]) => isNeeded(name)) };
  for (const [index, [name, value]] of tags.entries()) {
    if (!isNeeded(name)) yield { ...sheet, tags: tags.toSpliced(index, 1) };
    if (SET_UP.includes(name) || name === 'Date') continue;
    const plain = Object.hasOwn(PLAIN_VALUES, name) ? PLAIN_VALUES[name] : 'Club';
    yield { ...sheet, tags: tags.with(index, [name, plain ?? value]) };
  }
}

function* fewerMoves(moves: readonly Move[]): Generator<readonly Move[]> {
  const { length } = moves;
  for (let kept = 1; kept < length / 2; kept *= 2) yield moves.slice(0, kept);
  for (let cut = length >> 1; cut >= 1; cut >>= 1) yield moves.slice(0, -cut);
  for (let run = 2 ** Math.floor(Math.log2(length)); run >= 2; run /= 2) {
    for (let at = length - run - 1; at >= 0; at -= Math.max(1, run >> 2))
      yield moves.toSpliced(at, run);
  }
  // One move of each side's, so that the rest keep their turns.
  const sides = [0, 1].map((side) => moves.filter((_, index) => index % 2 === side));
  const [first = [], second = []] = sides;
  const reach = length <= SHORT_GAME ? length : 6;
  for (let i = first.length - 1; i >= 0; i--) {
    for (let j = Math.min(second.length - 1, i + reach); j >= Math.max(0, i - reach); j--) {
      const replies = second.toSpliced(j, 1);
      yield first.toSpliced(i, 1).flatMap((move, turn) => [move, ...replies.slice(turn, turn + 1)]);
    }
  }
}

/** The game with these moves instead, if they can still be played. */
function replayed(sheet: Scoresheet, wanted: readonly Move[]): Scoresheet | undefined {
  const hadEnPassant = sheet.moves.some(({ kind }) => kind === 'en-passant');
  const moves: Move[] = [];
  let position = sheet.start;
  let isAsBefore = true;
  for (const [index, old] of wanted.entries()) {
    isAsBefore &&= sheet.moves[index] === old;
    const move = isAsBefore ? old : likeness(position, old);
    if (move === undefined || (move.kind === 'en-passant' && !hadEnPassant)) return undefined;
    moves.push(move);
    position = position.play(move);
  }
  if (moves.length === 0 || (needsEnPassant(position) && !hadEnPassant)) return undefined;
  return { ...sheet, moves, result: resultAt(position, sheet.result) };
}

/** The same move; or, as its piece may have lost a step of its journey, one to the same square. */
function likeness(position: Position, move: Move): Move | undefined {
  if (move.kind === 'null') return position.isCheck() ? undefined : move;
  const alike = position
    .legalMoves()
    .filter(
      ({ piece, to, promotion }) =>
        piece === move.piece && to === move.to && promotion === move.promotion,
    );
  return alike.find(({ from }) => from === move.from) ?? alike[0];
}
