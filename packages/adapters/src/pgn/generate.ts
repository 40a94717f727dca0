import { Position, type PieceMove } from '@proj/pgn-core';
import type * as FastCheck from 'fast-check';
import { drawnWithDice, type Dice } from '../dice.js';
import { OPENINGS } from './openings.js';
import { namedOrigin } from './origin.js';
import { needsEnPassant, resultAt, writeSheet, type Scoresheet } from './scoresheet.js';
import type { Task } from './tasks.js';

/** Each seed's games depend on this. */
const SIDES = 2 ** 30;

/** How much a player likes a move. */
type Taste = (move: PieceMove) => number;

const isHome = (square: string): boolean => /[18]/.test(square);
const isFarUp = ({ colour, to }: PieceMove): boolean =>
  (colour === 'white' ? /[5-8]/ : /[1-4]/).test(to);

const TASTES: readonly Taste[] = [
  () => 1,
  // A brawl, for captures, checks and pins.
  ({ captured, check }) => (captured ? 4 : 1) * (check ? 3 : 1),
  // A pawn race, for promotions and then three pieces of a kind.
  (move) => (move.piece === 'pawn' ? (isFarUp(move) ? 40 : 8) : move.captured ? 0.05 : 1),
  // A rush to castle.
  ({ piece, from, to }) => {
    if (piece === 'king' || piece === 'rook') return 0.02;
    return piece === 'pawn' ? 2 : isHome(from) && !isHome(to) ? 10 : 0.3;
  },
];

/** Half-moves after which move numbers have three digits. */
const MARATHON = 200;
const patience: Taste = ({ mate, check, captured }) => (mate ? 1e-6 : check || captured ? 0.1 : 1);

/** How much more than its taste a player likes each corner. */
function appeal(move: PieceMove): number {
  const { piece, from, captured, castling, promotion, check, mate } = move;
  const { file, rank } = namedOrigin(move);
  const named = rank ? (file ? 200 : 8) : file ? 3 : 1;
  // A capture by the b-pawn looks like one by a bishop.
  if (piece === 'pawn' && from.startsWith('b') && captured && !promotion) return 20;
  return named * (castling ? 2000 : 1) * (promotion && check ? 5 : 1) * (mate ? 20 : 1);
}

const PLAYERS = [
  'Ann',
  'Bo',
  'Alba Rook',
  'Nero Knightly',
  "O'Pawn, Pat",
  'White, B. Lack',
  'Mary-Lou van Gambit',
];
const EVENTS = [
  'Casual',
  'Spring Open',
  'Junior Open [group B]',
  'Club Cup: Round 2',
  'Black and White Day',
  'Match (game 1. of 3)',
];
const SITES = ['Toronto', 'Rookham', 'New Bishopton, ON', 'Hall B: Table 4', 'St. Pawn'];
const DATES = ['2011.06.27', '1999.12.31', '2024.01.05'];

/** Games that keep the assignment's promises: its tags, canonical SAN, and no en passant. */
export function generate(fc: typeof FastCheck, task: Task): FastCheck.Arbitrary<string> {
  const draw = (dice: Dice): string => {
    const { moves, last } = playGame(dice, task);
    const optional = { Event: EVENTS, Site: SITES, Date: DATES };
    const white = dice.pickByFraction(PLAYERS);
    const tags: Scoresheet['tags'] = [
      ...Object.entries(optional)
        .filter(() => dice.fraction() < 0.65)
        .map(([name, values]) => [name, dice.pickByFraction(values)] as const),
      ['White', white],
      ['Black', dice.pickByFraction(PLAYERS.filter((name) => name !== white))],
    ];
    const result = resultAt(last, dice.pickByFraction(['1-0', '0-1', '1/2-1/2'] as const));
    const turnsPerLine = dice.pickByFraction([Infinity, Infinity, 6, 1]);
    return writeSheet({ tags, start: Position.start(), moves, result, colon: true, turnsPerLine });
  };
  return drawnWithDice(fc, draw, SIDES);
}

function playGame(dice: Dice, task: Task): { moves: PieceMove[]; last: Position } {
  const hasOpening = dice.fraction() < 0.65;
  const script = hasOpening
    ? dice.pickByFraction(dice.pickByFraction(Object.values(OPENINGS))).split(' ')
    : [];
  // Only the last board is judged, and a long game would bury a mistake made in its opening.
  const more = task === 'summary' ? 4 : !hasOpening ? 220 : task === 'board' ? 4 : 40;
  const isMarathon = more > MARATHON && dice.fraction() < 0.12;
  const length = isMarathon
    ? 1.3 * MARATHON
    : Math.max(1, script.length + Math.floor(dice.fraction() * more));
  const taste = isMarathon ? patience : dice.pickByFraction(TASTES);
  const moves: PieceMove[] = [];
  let last = Position.start();
  while (!last.isInsufficientMaterial()) {
    // A game that ends in check, but not in mate, is a corner too.
    if (
      moves.length >= length ||
      (moves.length > length * 0.8 && moves.length >= script.length && last.isCheck())
    )
      break;
    const scripted = script[moves.length];
    const move = scripted ? (last.parseMove(scripted) as PieceMove) : choose(dice, last, taste);
    if (move === undefined) break;
    const next = last.play(move);
    if (move.piece === 'pawn' && needsEnPassant(next)) break;
    moves.push(move);
    last = next;
  }
  return { moves, last };
}

function choose(dice: Dice, position: Position, taste: Taste): PieceMove | undefined {
  const moves = position.legalMoves().filter(({ kind }) => kind !== 'en-passant');
  const weights = moves.map((move) => taste(move) * appeal(move));
  let left = dice.fraction() * weights.reduce((sum, weight) => sum + weight, 0);
  return moves.find((_, index) => (left -= weights[index] ?? 0) <= 0);
}
