// Real games, as the assignment promises them to a student's program.
import { InputError, type DerivedInput } from '@proj/adapter-api';
import {
  Position,
  readGames,
  type Game,
  type GameReading,
  type GameResult,
  type Move,
} from '@proj/pgn-core';
import { namedOrigin, spellingsOf } from '../origin.js';
import type { Task } from '../tasks.js';

/** So many of a file's games are enough to find the rarer kinds of move among them. */
const MOST_READ = 100;
const OPTIONAL_TAGS = ['Event', 'Site', 'Date'];

interface Candidate extends DerivedInput {
  readonly features: readonly string[];
}

export function derive(task: Task, file: string): DerivedInput[] {
  const readings: GameReading[] = [];
  for (const reading of readGames(file)) if (readings.push(reading) === MOST_READ) break;
  const isAlone = readings.length === 1;
  const colon = /^\[\w+:/m.test(file) ? ':' : '';
  const candidates = readings.flatMap(({ number, game }): Candidate[] => {
    const moves = game?.mainline().map(({ move }) => move) ?? [];
    if (game === undefined || !isPromised(game, moves)) return [];
    game.result = resultOf(game, moves);
    const plain = formatPlainly(game, moves, colon);
    const plies = new Set([0, 1, Math.ceil(moves.length / 2), moves.length]);
    const candidate = {
      name: isAlone ? '' : `game ${number}`,
      // A game that was written for the assignment keeps its colons and its line breaks.
      input: isAlone && isPlain(file, game, moves) ? file : plain,
      options: task === 'board' ? [...plies].map((ply) => ({ ply: String(ply) })) : undefined,
      features: [game.result, ...moves.map(featureOf)],
    };
    return [candidate];
  });
  const fault = readings.find(({ error }) => error)?.error;
  if (candidates.length === 0 && fault)
    throw new InputError([{ message: fault.reason, at: fault.at }]);
  return mostTellingFirst(candidates);
}

function isPromised(game: Game, moves: readonly Move[]): boolean {
  const start = game.root.position;
  return (
    !start.chess960 &&
    start.fen === Position.start().fen &&
    moves.length > 0 &&
    moves.every(({ kind }) => kind === 'ordinary' || kind === 'castling') &&
    // The handout knows no escapes.
    tagsOf(game).every(([, value]) => /^[^"\\[\]]+$/.test(value))
  );
}

function tagsOf({ tags, result }: Game): [name: string, value: string][] {
  const names = [...OPTIONAL_TAGS.filter((name) => tags.get(name)), 'White', 'Black'];
  return [
    ...names.map((name): [string, string] => [name, tags.get(name) || '?']),
    ['Result', result],
  ];
}

/** The handout's games all have a result, so one that was left unfinished is called a draw. */
function resultOf({ result }: Game, moves: readonly Move[]): GameResult {
  const last = moves.at(-1);
  if (last?.mate) return last.colour === 'white' ? '1-0' : '0-1';
  return result === '*' ? '1/2-1/2' : result;
}

function formatTags(game: Game, colon: string): string {
  return tagsOf(game)
    .map(([name, value]) => `[${name}${colon} "${value}"]\n`)
    .join('');
}

function formatPlainly(game: Game, moves: readonly Move[], colon: string): string {
  const turns = moves.map(({ san }, ply) => (ply % 2 === 0 ? `${ply / 2 + 1}. ${san}` : san));
  return `${formatTags(game, colon)}\n${turns.join(' ')} ${game.result}\n`;
}

/** Whether a file is the plain game, but for its layout and for origins that it need not name. */
function isPlain(file: string, game: Game, moves: readonly Move[]): boolean {
  const [, tags = '', movetext = ''] =
    /^((?:\[.*\]\r?\n)*)([^]*)$/.exec(file.replace(/^(\[\w+):/gm, '$1')) ?? [];
  const turns = moves.flatMap((move, ply) =>
    ply % 2 === 0 ? [[`${ply / 2 + 1}.`], spellingsOf(move)] : [spellingsOf(move)],
  );
  const allowed: string[][] = [...turns, [game.result]];
  const words = movetext.trim().split(/\s+/);
  return (
    tags.replaceAll('\r', '') === formatTags(game, '') &&
    words.length === allowed.length &&
    words.every((word, index) => allowed[index]?.includes(word))
  );
}

function featureOf(move: Move): string {
  const { castling, promotion, captured, mate, check } = move;
  const { file, rank } = namedOrigin(move);
  const picked = [file && 'by file', rank && 'by rank'];
  const promoted = promotion && [promotion, captured && 'by capture'];
  return [castling, promoted, picked, check && 'check', mate && 'mate'].join();
}

/** Each game in turn is the one that adds the most kinds of move to those before it. */
function mostTellingFirst(candidates: readonly Candidate[]): DerivedInput[] {
  const [seen, left] = [new Set<string>(), new Set(candidates)];
  const news = ({ features }: Candidate): number =>
    new Set(features.filter((one) => !seen.has(one))).size;
  const first: Candidate[] = [];
  for (;;) {
    const [best] = [...left]
      .map((game) => ({ game, adds: news(game) }))
      .sort((a, b) => b.adds - a.adds);
    if (!best?.adds)
      return [...first, ...left].map(({ name, input, options }) => ({ name, input, options }));
    first.push(best.game);
    left.delete(best.game);
    for (const feature of best.game.features) seen.add(feature);
  }
}
