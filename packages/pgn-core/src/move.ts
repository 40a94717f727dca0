import {
  BLACK,
  BY_BLACK,
  CASTLING,
  EN_PASSANT,
  GIVES_CHECK,
  GIVES_MATE,
  kindOf,
  kingLandingOf,
  KINGSIDE,
  moverOf,
  NULL_MOVE,
  originOf,
  PIECE_LETTERS,
  promotionOf,
  sideOf,
  takenBy,
  targetOf,
  victimSquareOf,
} from './core/codes.js';
import { formatSan } from './notation/san.js';
import { squareName, typeName, type Colour, type PieceType, type Square } from './vocabulary.js';

/** A move of a piece, as plain data. */
export interface PieceMove {
  readonly kind: 'ordinary' | 'en-passant' | 'castling';
  readonly colour: Colour;
  readonly piece: PieceType;
  readonly from: Square;
  /** In castling, where the king lands. */
  readonly to: Square;
  /** What is taken, and where it stood: not on `to`, for en passant. */
  readonly captured: { readonly type: PieceType; readonly square: Square } | undefined;
  readonly promotion: PieceType | undefined;
  readonly castling: 'kingside' | 'queenside' | undefined;
  /** True for mate too. */
  readonly check: boolean;
  readonly mate: boolean;
  /** Such as `Nbd2` or `e8=Q#`. */
  readonly san: string;
  /** Such as `b1d2` or `e7e8q`. In Chess960 the king castles "on to" its rook. */
  readonly uci: string;
}

/** A pass, which annotators use to show a threat. */
export interface NullMove {
  readonly kind: 'null';
  readonly colour: Colour;
  readonly piece?: undefined;
  readonly from?: undefined;
  readonly to?: undefined;
  readonly captured?: undefined;
  readonly promotion?: undefined;
  readonly castling?: undefined;
  readonly check: false;
  readonly mate: false;
  readonly san: '--';
  readonly uci: '0000';
}

export type Move = PieceMove | NullMove;

/** Spells out a marked move. */
export function describeMove(move: number, chess960: boolean): Move {
  const colour = move & BY_BLACK ? 'black' : 'white';
  const kind = kindOf(move);
  if (kind === NULL_MOVE) {
    return { kind: 'null', colour, check: false, mate: false, san: '--', uci: '0000' };
  }
  const from = squareName(originOf(move));
  const to = squareName(kind === CASTLING ? kingLandingOf(move) : targetOf(move));
  const taken = typeName(takenBy(move));
  const square = squareName(victimSquareOf(move));
  const letter = promotionOf(move) ? PIECE_LETTERS.charAt(BLACK + promotionOf(move)) : '';
  return {
    kind: kind === CASTLING ? 'castling' : kind === EN_PASSANT ? 'en-passant' : 'ordinary',
    colour,
    piece: typeName(moverOf(move))!,
    from,
    to,
    captured: taken && { type: taken, square },
    promotion: typeName(promotionOf(move)),
    castling: kind !== CASTLING ? undefined : sideOf(move) === KINGSIDE ? 'kingside' : 'queenside',
    check: (move & GIVES_CHECK) !== 0,
    mate: (move & GIVES_MATE) !== 0,
    san: formatSan(move),
    uci: from + (chess960 ? squareName(targetOf(move)) : to) + letter,
  };
}
