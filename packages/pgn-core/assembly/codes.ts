// The integers that pass between the core and TypeScript. Both compile this file, so it imports
// nothing and uses only what the two languages share.

// A piece is a colour plus a type. An empty square is 0.
export const WHITE = 0;
export const BLACK = 8;
export const PAWN = 1;
export const KNIGHT = 2;
export const BISHOP = 3;
export const ROOK = 4;
export const QUEEN = 5;
export const KING = 6;
export const TYPE_MASK = 7;

// A square is 8 × rank + file, from 0 for a1 to 63 for h8.
export const NO_SQUARE = -1;

export function fileOf(square: i32): i32 {
  return square & 7;
}

export function rankOf(square: i32): i32 {
  return square >> 3;
}

export function squareAt(file: i32, rank: i32): i32 {
  return rank * 8 + file;
}

export function isLastRank(square: i32): boolean {
  return rankOf(square) === 0 || rankOf(square) === 7;
}

// A move is: from and to (6 bits each), the types that move, are taken and are promoted to (3
// each), and its kind (2). In castling the king "moves to" its rook, which holds for Chess960 too.
export const NO_MOVE = 0;
export const EN_PASSANT: i32 = 1 << 21;
export const CASTLING: i32 = 2 << 21;
export const NULL_MOVE: i32 = 3 << 21;

// A "marked" move has five more bits, which hold all that SAN needs to know of the position. So a
// tree keeps one integer a move, and spells it only when asked.
export const NEEDS_FILE: i32 = 1 << 23;
export const NEEDS_RANK: i32 = 1 << 24;
export const GIVES_CHECK: i32 = 1 << 25;
export const GIVES_MATE: i32 = 1 << 26;
export const BY_BLACK: i32 = 1 << 27;

export function moveOf(type: i32, from: i32, to: i32, taken: i32): i32 {
  return from | (to << 6) | (type << 12) | ((taken & TYPE_MASK) << 15);
}

export function promoting(move: i32, type: i32): i32 {
  return move | (type << 18);
}

export function originOf(move: i32): i32 {
  return move & 63;
}

export function targetOf(move: i32): i32 {
  return (move >> 6) & 63;
}

export function moverOf(move: i32): i32 {
  return (move >> 12) & TYPE_MASK;
}

export function takenBy(move: i32): i32 {
  return (move >> 15) & TYPE_MASK;
}

export function promotionOf(move: i32): i32 {
  return (move >> 18) & TYPE_MASK;
}

export function kindOf(move: i32): i32 {
  return move & NULL_MOVE;
}

/** Where the piece that a move takes stands: beside the pawn, for en passant. */
export function victimSquareOf(move: i32): i32 {
  if (kindOf(move) !== EN_PASSANT) return targetOf(move);
  return squareAt(fileOf(targetOf(move)), rankOf(originOf(move)));
}

// The sides on which a king castles.
export const NO_SIDE = 0;
export const KINGSIDE = 1;
export const QUEENSIDE = 2;

export function sideOf(castling: i32): i32 {
  return targetOf(castling) > originOf(castling) ? KINGSIDE : QUEENSIDE;
}

export function kingLandingOf(castling: i32): i32 {
  return squareAt(sideOf(castling) === KINGSIDE ? 6 : 2, rankOf(originOf(castling)));
}

export function rookLandingOf(castling: i32): i32 {
  return squareAt(sideOf(castling) === KINGSIDE ? 5 : 3, rankOf(originOf(castling)));
}

// What may stand in the way of castling.
export const NO_OBSTACLE = 0;
export const RIGHT_LOST = 1;
export const PATH_BLOCKED = 2;
export const IN_CHECK = 3;
export const PATH_ATTACKED = 4;

// A spelling is what a written move says before a board is asked: the target (6 bits), the file
// and rank of origin plus one (4 each, 0 if not given), the type and the promotion (3 each), the
// side of castling (2), two flags, and its length in bytes.
export const NOT_A_MOVE = 0;
export const SAYS_CAPTURE: i32 = 1 << 22;
export const SAYS_NULL: i32 = 1 << 23;

export function spellingOf(type: i32, file: i32, rank: i32, target: i32, promotion: i32): i32 {
  return target | ((file + 1) << 6) | ((rank + 1) << 10) | (type << 14) | (promotion << 17);
}

export function castlingSpelling(side: i32): i32 {
  return side << 20;
}

export function withLength(spelling: i32, length: i32): i32 {
  return spelling | (length << 24);
}

export function spelledTarget(spelling: i32): i32 {
  return spelling & 63;
}

/** -1 if it is not given. */
export function spelledFile(spelling: i32): i32 {
  return ((spelling >> 6) & 15) - 1;
}

/** -1 if it is not given. */
export function spelledRank(spelling: i32): i32 {
  return ((spelling >> 10) & 15) - 1;
}

/** `NO_SQUARE` unless both file and rank are given. */
export function spelledOrigin(spelling: i32): i32 {
  if (spelledFile(spelling) < 0 || spelledRank(spelling) < 0) return NO_SQUARE;
  return squareAt(spelledFile(spelling), spelledRank(spelling));
}

/** 0 for coordinates such as `g1f3`, which move whatever stands there. */
export function spelledType(spelling: i32): i32 {
  return (spelling >> 14) & TYPE_MASK;
}

export function spelledPromotion(spelling: i32): i32 {
  return (spelling >> 17) & TYPE_MASK;
}

export function spelledSide(spelling: i32): i32 {
  return (spelling >> 20) & 3;
}

export function spelledLength(spelling: i32): i32 {
  return spelling >> 24;
}
