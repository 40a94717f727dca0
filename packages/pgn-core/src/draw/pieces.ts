import {
  mdiChessBishop,
  mdiChessKing,
  mdiChessKnight,
  mdiChessPawn,
  mdiChessQueen,
  mdiChessRook,
} from '@mdi/js';
import type { PieceType } from '../vocabulary.js';

/** Each picture carries this, as the licence of the art asks. */
export const CREDIT = 'Pieces: Material Design Icons by Pictogrammers, Apache License 2.0';

/** Each piece as an SVG path, in a box of 24 by 24. */
export const OUTLINES: Readonly<Record<PieceType, string>> = {
  pawn: mdiChessPawn,
  knight: mdiChessKnight,
  bishop: mdiChessBishop,
  rook: mdiChessRook,
  queen: mdiChessQueen,
  king: mdiChessKing,
};
