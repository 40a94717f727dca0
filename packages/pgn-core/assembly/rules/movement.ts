// How each piece moves (FIDE Laws, article 3). Making, reading and checking moves all ask here.
import {
  BISHOP,
  BLACK,
  fileOf,
  KING,
  KNIGHT,
  PAWN,
  QUEEN,
  rankOf,
  ROOK,
  squareAt,
  TYPE_MASK,
  WHITE,
} from '../codes';
import { highest, only } from './sets';

// The sixteen directions: a rook's four, a bishop's four, and a knight's eight. They come in
// opposite pairs, and the first of a pair leads to higher squares.
const FILE_STEPS = memory.data<i8>([1, -1, 0, 0, -1, 1, 1, -1, -2, 2, 2, -2, -1, 1, 1, -1]);
const RANK_STEPS = memory.data<i8>([0, 0, 1, -1, 1, -1, 1, -1, 1, -1, 1, -1, 2, -2, 2, -2]);
const EAST = 0;
const NORTH = 2;
const NORTH_WEST = 4;
const NORTH_EAST = 6;
const FIRST_LEAP = 8;
const DIRECTIONS = 16;

/** By square and direction: all that lies that way on an empty board. */
const RAYS = memory.data(64 * DIRECTIONS * 8, 8);
/** By square and piece: what a pawn, knight or king attacks. */
const STEPS = memory.data(64 * 16 * 8, 8);

export function firstDirectionOf(type: i32): i32 {
  return type === KNIGHT ? FIRST_LEAP : type === BISHOP ? NORTH_WEST : EAST;
}

export function endDirectionOf(type: i32): i32 {
  return type === KNIGHT ? DIRECTIONS : type === ROOK ? NORTH_WEST : FIRST_LEAP;
}

export function leadsUp(direction: i32): bool {
  return direction % 2 === 0;
}

export function ray(from: i32, direction: i32): u64 {
  return load<u64>(usize((from * DIRECTIONS + direction) * 8), RAYS);
}

/** What a pawn, knight or king attacks. Only a pawn's colour matters. */
export function stepsFrom(piece: i32, from: i32): u64 {
  return load<u64>(usize((from * 16 + piece) * 8), STEPS);
}

/**
 * A line both ways, up to and with the first piece each way. The technique is "obstruction
 * difference": taking the nearest blocker below from the blockers above flips the bits between.
 */
function slideAlong(from: i32, direction: i32, occupied: u64): u64 {
  const upward = ray(from, direction);
  const downward = ray(from, direction + 1);
  const blockersAbove = upward & occupied;
  const nearestBelow = only(highest((downward & occupied) | 1));
  return (upward | downward) & (blockersAbove ^ (blockersAbove - nearestBelow));
}

export function rookAttacks(from: i32, occupied: u64): u64 {
  return slideAlong(from, EAST, occupied) | slideAlong(from, NORTH, occupied);
}

export function bishopAttacks(from: i32, occupied: u64): u64 {
  return slideAlong(from, NORTH_WEST, occupied) | slideAlong(from, NORTH_EAST, occupied);
}

/** The squares that a piece attacks, whoever stands on them. */
export function attacksFrom(piece: i32, from: i32, occupied: u64): u64 {
  const type = piece & TYPE_MASK;
  if (type === BISHOP) return bishopAttacks(from, occupied);
  if (type === ROOK) return rookAttacks(from, occupied);
  if (type === QUEEN) return bishopAttacks(from, occupied) | rookAttacks(from, occupied);
  return stepsFrom(piece, from);
}

export function homeRankOf(colour: i32): i32 {
  return colour === WHITE ? 0 : 7;
}

/** What one step ahead adds to the square of a pawn. */
export function forwardOf(colour: i32): i32 {
  return colour === WHITE ? 8 : -8;
}

/** One step ahead, or two from the pawn's first square, over empty squares. */
export function pawnAdvances(colour: i32, from: i32, occupied: u64): u64 {
  const forward = forwardOf(colour);
  const oneStep = only(from + forward) & ~occupied;
  const isUnmoved = rankOf(from - forward) === homeRankOf(colour);
  const twoSteps = rotl<u64>(oneStep, u64(forward & 63)) & ~occupied;
  return oneStep | select<u64>(twoSteps, 0, isUnmoved);
}

function walk(from: i32, direction: i32, mostSteps: i32): u64 {
  let file = fileOf(from);
  let rank = rankOf(from);
  let squares: u64 = 0;
  for (let step = 0; step < mostSteps; step++) {
    file += i32(load<i8>(FILE_STEPS + direction));
    rank += i32(load<i8>(RANK_STEPS + direction));
    if (u32(file) > 7 || u32(rank) > 7) break;
    squares |= only(squareAt(file, rank));
  }
  return squares;
}

function addStep(piece: i32, from: i32, step: u64): void {
  store<u64>(STEPS + usize((from * 16 + piece) * 8), stepsFrom(piece, from) | step);
}

function fillTables(): void {
  for (let from = 0; from < 64; from++) {
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const isLeap = direction >= FIRST_LEAP;
      const step = walk(from, direction, 1);
      const line = isLeap ? step : walk(from, direction, 7);
      store<u64>(RAYS + usize((from * DIRECTIONS + direction) * 8), line);
      addStep(WHITE + (isLeap ? KNIGHT : KING), from, step);
      addStep(BLACK + (isLeap ? KNIGHT : KING), from, step);
      const isDiagonal = !isLeap && direction >= NORTH_WEST;
      if (isDiagonal) addStep((leadsUp(direction) ? WHITE : BLACK) + PAWN, from, step);
    }
  }
}

fillTables();
