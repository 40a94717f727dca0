import type { Subject } from '@proj/adapter-api';
import {
  boardState,
  gameSummary,
  narrateMove,
  type Game,
  type MoveNode,
  type Square,
} from '@proj/pgn-core';
import { originsOf } from '@proj/pgn-core/steps';
import { quote } from '@proj/text';
import { caption, focusOf, isMove, type Focus } from './focus.js';
import { wrongCells } from './judge.js';
import type { Task } from './tasks.js';

const MOST_SQUARES = 6;

export function explain(task: Task, subject: Subject): string {
  const tell = { summary: explainSummary, moves: explainMoves, board: explainBoard }[task];
  const paragraphs = focusOf(task, subject).map((focus) => `${tell(focus).join('\n')}\n`);
  return paragraphs.join('\n');
}

function explainSummary({ game }: Focus): string[] {
  const lines = ['Event', 'Site', 'Date', 'White', 'Black'].map((name) => {
    const value = game.tags.get(name);
    if (value !== undefined) return `${name} is ${quote(value)}, and is printed as it is.`;
    const isPlayer = name === 'White' || name === 'Black';
    return `There is no ${name} tag, so ${isPlayer ? 'the player is "?"' : 'its line is left out'}.`;
  });
  const ending = gameSummary(game).split(', and ').at(-1) ?? '';
  return [...lines, `The result is ${game.result}, so the last line ends "${ending}"`];
}

function explainMoves({ game, node, mistake }: Focus): string[] {
  const told = (move: MoveNode): string[] => [
    `${move.label.padEnd(12)} ${narrateMove(move.move)}`,
    ...remarksOn(move).map((remark) => `${' '.repeat(13)}${remark}`),
  ];
  if (mistake === undefined) return [...game.mainline().flatMap(told), whyOutcome(game)];
  // The last move's node also stands for the outcome's line, which is wrong if its own is right.
  const isOutcome = node === game.end && (!isMove(node) || /wins by|The game|^$/.test(mistake));
  return [...(isMove(node) ? told(node) : []), ...(isOutcome ? [whyOutcome(game)] : [])];
}

/** The rules that this move needs and most moves do not. */
function remarksOn({ move, parent, position }: MoveNode): string[] {
  if (move.kind === 'null') return [];
  const { piece, from, to } = move;
  const remarks: string[] = [];
  const isPushOrCastling = move.castling || (piece === 'pawn' && !move.captured);
  for (const rival of isPushOrCastling ? [] : originsOf(parent.position, piece, to)) {
    if (rival === from) continue;
    const isFree = parent.position.legalMoves().some((m) => m.from === rival && m.to === to);
    const why = isFree ? `so the move names its origin` : 'but it is pinned';
    remarks.push(`The ${piece} at ${rival} also reaches ${to}, ${why}.`);
  }
  if (move.kind === 'en-passant') remarks.push(`En passant: the pawn lands on ${to}.`);
  if (move.check) {
    const king = position.kingSquare(position.turn);
    remarks.push(
      `The king at ${king} is attacked, and ${move.mate ? 'no' : 'some'} move saves it.`,
    );
  }
  return remarks;
}

function whyOutcome({ result, end }: Game): string {
  if (result === '*' || result === '1/2-1/2') return `The result is ${result}, whatever the board.`;
  const loser = result === '1-0' ? 'black' : 'white';
  const isMated = end.position.turn === loser && end.position.isCheckmate();
  const how = isMated ? 'is mated: a win by mate' : 'is not mated: a win by resignation';
  return `The result is ${result}, and ${loser} ${how}.`;
}

function explainBoard({ game, node, mistake }: Focus): string[] {
  const history = game.mainline().slice(0, node.ply);
  const wrong = wrongCells(mistake ?? '', boardState(game, node.ply));
  const squares = wrong.slice(0, MOST_SQUARES).map(({ square, wanted }) => {
    const last = history.findLast((move) => changes(move, square));
    const since = last ? `${last.label} (ply ${last.ply})` : 'the start';
    return `${square} has ${wanted ? `held ${wanted}` : 'been empty'} since ${since}.`;
  });
  return [
    `${caption(node)}, the position is ${node.position.fen}.`,
    'The array is board[file][rank], both from 0: board[0][0] is a1, and board[4][3] is e4.',
    ...squares,
  ];
}

function changes({ parent, position }: MoveNode, square: Square): boolean {
  const [before, after] = [parent.position.pieceAt(square), position.pieceAt(square)];
  return before?.type !== after?.type || before?.colour !== after?.colour;
}
