// The rules core keeps everything in small integers, so that a move allocates nothing.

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
/** Indexed by piece. */
export const PIECE_LETTERS = '.PNBRQK..pnbrqk';

// A square is 16 × rank + file (the "0x88" board), so a step off the board sets a bit of OFF_BOARD.
export const OFF_BOARD = 0x88;
export const NO_SQUARE = 0x88;
export const RANK_STEP = 16;

export const fileOf = (square: number): number => square & 7;
export const rankOf = (square: number): number => square >> 4;
export const squareAt = (file: number, rank: number): number => rank * RANK_STEP + file;
export const forwardOf = (colour: number): number => (colour === WHITE ? RANK_STEP : -RANK_STEP);
export const homeRankOf = (colour: number): number => (colour === WHITE ? 0 : 7);

// A move is: from (7 bits), to (7), the types that move, are taken and are promoted to (3 each),
// and its kind (2). In castling the king "moves to" its rook, which holds for Chess960 too.
export const NO_MOVE = 0;
export const ORDINARY = 0;
export const EN_PASSANT: number = 1 << 23;
export const CASTLING: number = 2 << 23;
export const NULL_MOVE: number = 3 << 23;

export const moveOf = (type: number, from: number, to: number, taken: number): number =>
  from | (to << 7) | (type << 14) | ((taken & TYPE_MASK) << 17);
export const promoting = (move: number, type: number): number => move | (type << 20);

export const originOf = (move: number): number => move & 127;
export const targetOf = (move: number): number => (move >> 7) & 127;
export const moverOf = (move: number): number => (move >> 14) & TYPE_MASK;
export const takenBy = (move: number): number => (move >> 17) & TYPE_MASK;
export const promotionOf = (move: number): number => (move >> 20) & TYPE_MASK;
export const kindOf = (move: number): number => move & NULL_MOVE;

/** The square of the pawn that an en-passant capture takes. */
export const passedPawnOf = (move: number): number =>
  squareAt(fileOf(targetOf(move)), rankOf(originOf(move)));

export const isKingside = (castling: number): boolean => targetOf(castling) > originOf(castling);
export const kingLandingOf = (castling: number): number =>
  squareAt(isKingside(castling) ? 6 : 2, rankOf(originOf(castling)));
export const rookLandingOf = (castling: number): number =>
  squareAt(isKingside(castling) ? 5 : 3, rankOf(originOf(castling)));

/** The number of a castling right, in the order of a FEN's `KQkq`. */
export const rightOf = (colour: number, kingside: boolean): number =>
  (colour >> 2) + (kingside ? 0 : 1);
