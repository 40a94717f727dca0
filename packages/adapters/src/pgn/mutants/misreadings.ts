// Wrong ideas of what a move does. They show in the sentences and on the board alike.
import { fromAlgNotn, toAlgNotn, type MoveNode, type PieceMove, type Square } from '@proj/pgn-core';
import { originsOf } from '@proj/pgn-core/steps';
import { namedOrigin } from '../origin.js';

export interface Misreading {
  readonly id: string;
  readonly description: string;
  /** What it gets wrong about this move, if anything. */
  readonly misread: (move: PieceMove, node: MoveNode) => Partial<PieceMove> | false | undefined;
}

/** Moves another piece that `fits`, given that there is one. Which it finds first is its luck. */
function otherOrigin(
  move: PieceMove,
  node: MoveNode,
  fits: (origin: Square, isFree: () => boolean) => boolean,
): Partial<PieceMove> | undefined {
  if (move.piece === 'pawn' || move.piece === 'king') return undefined;
  const { position } = node.parent;
  const from = originsOf(position, move.piece, move.to).find(
    (origin) =>
      origin !== move.from &&
      fits(origin, () => position.legalMoves().some((m) => m.from === origin && m.to === move.to)),
  );
  return from && { from };
}

/** The other rook, if it is in line with the target though the move names no origin. */
function blockedRook(move: PieceMove, { parent }: MoveNode): Square | undefined {
  const { file, rank } = namedOrigin(move);
  if (move.piece !== 'rook' || file || rank) return undefined;
  const [toFile, toRank] = fromAlgNotn(move.to);
  const lines = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((i) => [
    toAlgNotn(toFile, i),
    toAlgNotn(i, toRank),
  ]);
  return lines.find((square) => {
    const piece = parent.position.pieceAt(square);
    return square !== move.from && piece?.type === 'rook' && piece.colour === move.colour;
  });
}

export const MISREADINGS: readonly Misreading[] = [
  {
    id: 'ignores-pins',
    description: 'moves a pinned piece when another of its kind is meant',
    misread(move, node) {
      const { file, rank } = namedOrigin(move);
      return !file && !rank && otherOrigin(move, node, () => true);
    },
  },
  {
    id: 'ignores-file',
    description: 'ignores the file that picks a piece, as in Nbd2',
    misread(move, node) {
      const { file, rank } = namedOrigin(move);
      return !!file && !rank && otherOrigin(move, node, (_, isFree) => isFree());
    },
  },
  {
    id: 'ignores-rank',
    description: 'ignores the rank that picks a piece, as in R1a3',
    misread(move, node) {
      const { file, rank } = namedOrigin(move);
      return !file && !!rank && otherOrigin(move, node, (_, isFree) => isFree());
    },
  },
  {
    id: 'half-a-square',
    description: 'reads only the file when both file and rank pick a piece, as in Qh4e1',
    misread(move, node) {
      const { file, rank } = namedOrigin(move);
      return !!file && !!rank && otherOrigin(move, node, (origin) => origin.startsWith(file));
    },
  },
  {
    id: 'sees-through-pieces',
    description: 'moves a rook whose way is blocked when the other is meant',
    misread(move, node) {
      const from = blockedRook(move, node);
      return from && { from };
    },
  },
  {
    id: 'always-two-steps',
    description: 'thinks that a pawn always reaches its fourth rank from its second',
    misread({ piece, colour, captured, to }) {
      const [fourth, second] = colour === 'white' ? ['4', '2'] : ['5', '7'];
      const isPush = piece === 'pawn' && !captured && to.endsWith(fourth);
      return isPush && { from: (to.charAt(0) + second) as Square };
    },
  },
  {
    id: 'b-is-bishop',
    description: 'takes the b of bxc3 for a bishop',
    misread: ({ san }) => san.startsWith('bx') && { piece: 'bishop' },
  },
  {
    id: 'always-kingside',
    description: 'takes O-O-O for O-O, as it starts the same',
    misread: ({ castling, to }) =>
      castling === 'queenside' && { castling: 'kingside', to: to.replace('c', 'g') as Square },
  },
  {
    id: 'always-queens',
    description: 'promotes every pawn to a queen',
    misread: ({ promotion }) => promotion && { promotion: 'queen' },
  },
  {
    id: 'capture-or-promotion',
    description: 'misses the promotion in a move that also captures',
    misread: ({ captured }) => captured && { promotion: undefined },
  },
];
