import { quote } from '@proj/text';
import { ChessError } from '../errors.js';
import { isLastRank } from '../rules/arrivals.js';
import { isAttacked } from '../rules/attacks.js';
import { Board } from '../rules/board.js';
import {
  BLACK,
  fileOf,
  forwardOf,
  homeRankOf,
  KING,
  PAWN,
  PIECE_LETTERS,
  rankOf,
  rightOf,
  ROOK,
  squareAt,
  TYPE_MASK,
  WHITE,
} from '../rules/codes.js';
import { colourName, isSquare, squareCode, squareName } from '../vocabulary.js';

/** The FEN of the usual starting position. */
export const START_FEN = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';

/** Hears of each slip that was mended. */
type Mend = (reason: string) => void;

/** Unless `chess960` is given, it is taken from the FEN. Throws `ChessError`. */
export function parseFen(fen: string, chess960?: boolean, mended: Mend = () => {}): Board {
  const fields = fen
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .trim()
    .split(/\s+/, 7);
  const [placement = '', turn = 'w', castling = '-', skipped = '-', clock = '0', number = '1'] =
    fields;
  if (fields.length > 6) refuse('it has more than six fields');
  if (!/^[wb]$/i.test(turn)) refuse(`the side to move is ${quote(turn)}, not w or b`);
  if (!/^(-+|[KQA-H]{1,4})$/i.test(castling)) refuse(`${quote(castling)} is no castling field`);
  if (skipped !== '-' && !isSquare(skipped)) refuse(`${quote(skipped)} is no en-passant square`);

  const board = new Board({
    rooks: new Uint8Array(4),
    rightsAt: new Uint8Array(128),
    chess960: chess960 ?? looksLikeChess960(placement, castling),
  });
  placePieces(board, placement);
  board.turn = turn.toLowerCase() === 'w' ? WHITE : BLACK;
  findKings(board);
  if (fields.length < 6) mended(`the FEN has ${fields.length} of its six fields`);
  for (const letter of castling.replaceAll('-', '')) {
    if (!grantRight(board, letter)) mended(`castling right ${letter} has no king and rook at home`);
  }
  if (isSquare(skipped) && !markSkipped(board, squareCode(skipped))) {
    mended(`no pawn has just skipped ${skipped}`);
  }
  board.halfmoveClock = counter(clock);
  board.moveNumber = counter(number) || 1;
  if (counter(number) === 0) mended('move numbers start at 1, not 0');
  return board;
}

const starts: Board[] = [];

/** The usual starting position. It is shared: copy it before playing on it. */
export function startBoard(chess960: boolean = false): Board {
  return (starts[Number(chess960)] ??= parseFen(START_FEN, chess960));
}

function refuse(reason: string, what = 'bad'): never {
  throw new ChessError({ code: 'bad-fen', reason: `${what} FEN: ${reason}` });
}

function counter(field: string): number {
  if (!/^\d{1,6}$/.test(field)) refuse(`${quote(field)} is no count of moves`);
  return Number(field);
}

/** Rooks named by file, or a shuffled army that has yet to move. */
function looksLikeChess960(placement: string, castling: string): boolean {
  const shuffled = /^(?!r...k..r)(?=.*r.*k.*r)([a-z]{8})\/p{8}\/(?:8\/){4}P{8}\/([A-Z]{8})$/;
  const [, black, white] = shuffled.exec(placement) ?? [];
  return /[a-h]/i.test(castling) || (black !== undefined && black === white?.toLowerCase());
}

function placePieces(board: Board, placement: string): void {
  const rows = placement.replace(/\/$/, '').split('/');
  if (rows.length !== 8) refuse(`it has ${rows.length} ${rows[1] ? 'ranks' : 'rank'}, not 8`);
  for (const [index, row] of rows.entries()) {
    let file = 0;
    for (const letter of row) {
      const piece = PIECE_LETTERS.indexOf(letter);
      if (letter >= '1' && letter <= '8') file += Number(letter);
      else if (piece <= 0) refuse(`${quote(letter)} is no piece`);
      else if (file++ < 8) board.put(squareAt(file - 1, 7 - index), piece);
    }
    if (file !== 8) refuse(`rank ${8 - index} has ${file} squares, not 8`);
  }
}

function findKings(board: Board): void {
  const { squares, turn } = board;
  const kingOf = (colour: number): number => {
    const square = squares.indexOf(colour + KING);
    if (square < 0) refuse(`there is no ${colourName(colour)} king`, 'impossible');
    if (square !== squares.lastIndexOf(colour + KING)) {
      refuse(`there is more than one ${colourName(colour)} king`, 'impossible');
    }
    return square;
  };
  board.king = kingOf(turn);
  board.otherKing = kingOf(turn ^ BLACK);
  const pawn = squares.findIndex((piece, at) => (piece & TYPE_MASK) === PAWN && isLastRank(at));
  if (pawn >= 0) refuse(`a pawn stands on ${squareName(pawn)}`, 'impossible');
  if (isAttacked(board, board.otherKing, turn)) {
    refuse(`${colourName(turn ^ BLACK)} is in check but is not to move`, 'impossible');
  }
  board.inCheck = isAttacked(board, board.king, turn ^ BLACK);
}

/** Whether the king and rook stand where this right needs them. */
function grantRight(board: Board, letter: string): boolean {
  const { squares, homes } = board;
  const colour = letter < 'a' ? WHITE : BLACK;
  const king = colour === board.turn ? board.king : board.otherKing;
  if (rankOf(king) !== homeRankOf(colour)) return false;
  const files = [0, 1, 2, 3, 4, 5, 6, 7].filter(
    (file) => squares[squareAt(file, rankOf(king))] === colour + ROOK,
  );
  const name = letter.toLowerCase();
  const file = files.findLast((file) => {
    if (name === 'k') return file > fileOf(king);
    return name === 'q' ? file === files[0] && file < fileOf(king) : 'abcdefgh'[file] === name;
  });
  if (file === undefined) return false;
  if (!homes.chess960 && (fileOf(king) !== 4 || file % 7 !== 0)) return false;
  const right = rightOf(colour, file > fileOf(king));
  if (board.rights & (1 << right)) return homes.rooks[right] === squareAt(file, rankOf(king));
  homes.rooks[right] = squareAt(file, rankOf(king));
  homes.rightsAt[homes.rooks[right]]! |= 1 << right;
  homes.rightsAt[king]! |= 1 << right;
  board.rights |= 1 << right;
  return true;
}

/** Whether a pawn can just have skipped this square. */
function markSkipped(board: Board, square: number): boolean {
  const { squares, turn } = board;
  const forward = forwardOf(turn);
  const isPossible =
    rankOf(square) === (turn === WHITE ? 5 : 2) &&
    squares[square - forward] === (turn ^ BLACK) + PAWN &&
    squares[square] === 0 &&
    squares[square + forward] === 0;
  if (isPossible) board.skipped = square;
  return isPossible;
}
