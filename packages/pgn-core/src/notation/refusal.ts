// Why `resolveMove` found no move. None of this runs for a sound game.
import { quote } from '@proj/text';
import type { Fault } from '../errors.js';
import { arrivals } from '../rules/arrivals.js';
import { attackerOf } from '../rules/attacks.js';
import type { Board } from '../rules/board.js';
import { BISHOP, BLACK, KING, originOf, PAWN } from '../rules/codes.js';
import {
  attackedSquare,
  blockedSquare,
  castlingMove,
  castlingObstacle,
  isSafe,
} from '../rules/legality.js';
import { hasLegalMove } from '../rules/moves.js';
import { capitalised, colourName, squareName, typeName } from '../vocabulary.js';
import { castlingSide, fits, spelledOrigin, typeMoved } from './resolve.js';
import { formatSan, marked } from './san.js';
import { SAYS_NULL, spelledFile, spelledRank, spelledTarget, spelledType } from './spelling.js';

export function notAMove(word: string): Fault {
  const hint = /^[A-Z][a-h]?[1-8]?x?[a-h][1-8]/.test(word)
    ? 'pieces take their English letters: K, Q, R, B and N'
    : 'moves look like e4, Nf3, exd5, O-O or e8=Q, and remarks go in {braces}';
  return { code: 'not-a-move', reason: `${quote(word, 30)} is not a move`, hint };
}

export function refusal(board: Board, spelling: number, written: string): Fault {
  const illegal = (cause: string, hint?: string): Fault => ({
    code: 'illegal-move',
    reason: `illegal move ${written}: ${cause}`,
    hint,
  });
  const player = capitalised(colourName(board.turn));
  if (!hasLegalMove(board)) {
    return illegal(`the game is over, as ${player} is ${board.inCheck ? 'mated' : 'stalemated'}`);
  }
  if (spelling & SAYS_NULL) return illegal(`${player} is in check, and cannot pass`);
  const kingside = castlingSide(board, spelling);
  if (kingside !== undefined) return illegal(whyNotCastle(board, kingside));

  const type = typeMoved(board, spelling);
  const to = spelledTarget(spelling);
  const able = arrivals(board, type, to).filter((move) => fits(move, spelling));
  if (able[0] === undefined) {
    const bishop = written.startsWith('b') && arrivals(board, BISHOP, to).length > 0;
    return illegal(whyNoPiece(board, spelling), bishop ? 'a bishop is a capital B' : undefined);
  }
  const legal = able.filter((move) => isSafe(board, move));
  if (legal.length === 0) return illegal(whyUnsafe(board, able[0]));
  if (legal.length === 1) {
    return type === PAWN
      ? illegal('a pawn on the last rank must become a queen, rook, bishop or knight')
      : illegal('only a pawn is promoted');
  }
  legal.sort((a, b) => originOf(a) - originOf(b));
  const origins = legal.map((move) => squareName(originOf(move)));
  const pieces = `${typeName(type)}s on ${listed(origins, 'and')}`;
  const cause = `${pieces} can ${legal.length > 2 ? 'all' : 'both'} reach ${squareName(to)}`;
  const choices = legal.map((move) => formatSan(marked(board, move)));
  return {
    code: 'ambiguous-move',
    reason: `ambiguous move ${written}: ${cause}`,
    hint: `write ${listed(choices, 'or')}`,
  };
}

const listed = (words: string[], last: string): string =>
  `${words.slice(0, -1).join(', ')} ${last} ${words.at(-1)}`;

const pieceOn = (board: Board, square: number): string =>
  `the ${typeName(board.squares[square]!)} on ${squareName(square)}`;

function whyNotCastle(board: Board, kingside: boolean): string {
  const move = castlingMove(board, kingside);
  switch (castlingObstacle(board, kingside)) {
    case 'path-blocked':
      return `${pieceOn(board, blockedSquare(board, move))} is in the way`;
    case 'in-check':
      return 'the king is in check';
    case 'path-attacked':
      return `${squareName(attackedSquare(board, move))} is attacked`;
    default:
      return `${capitalised(colourName(board.turn))} has lost the right to castle ${kingside ? 'kingside' : 'queenside'}`;
  }
}

function whyNoPiece(board: Board, spelling: number): string {
  const colour = colourName(board.turn);
  const isOwn = (square: number): boolean =>
    board.squares[square] !== 0 && (board.squares[square]! & BLACK) === board.turn;
  if (spelledType(spelling) === 0 && !isOwn(spelledOrigin(spelling))) {
    return `there is no ${colour} piece on ${squareName(spelledOrigin(spelling))}`;
  }
  const to = spelledTarget(spelling);
  if (isOwn(to)) return `${pieceOn(board, to)} is ${capitalised(colour)}'s own`;
  const file = 'abcdefgh'.charAt(spelledFile(spelling));
  const rank = '12345678'.charAt(spelledRank(spelling));
  const where = file && rank ? file + rank : file ? `the ${file}-file` : rank && `rank ${rank}`;
  const piece = `${colour} ${typeName(typeMoved(board, spelling))}${where && ` on ${where}`}`;
  return `no ${piece} can reach ${squareName(to)}`;
}

function whyUnsafe(board: Board, move: number): string {
  const after = board.clone();
  after.play(move);
  const attacker = pieceOn(after, attackerOf(after, after.otherKing, after.turn));
  const from = originOf(move);
  if (board.squares[from] === board.turn + KING) return `${attacker} would attack the king`;
  if (board.inCheck) return `it leaves the king in check from ${attacker}`;
  return `${pieceOn(board, from)} is pinned by ${attacker}`;
}
