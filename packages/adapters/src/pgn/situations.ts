// The situations of the rules that a game holds, as far as they bear on a task's answer.
import type { Options } from '@proj/adapter-api';
import type { Game, PieceMove, Position } from '@proj/pgn-core';
import { fileOf, isBlocked, isInLine, movesAlong, rankOf, twinsOf } from './geometry.js';
import { namedOrigin } from './origin.js';
import { gamesOf, plyOf, type Task } from './tasks.js';

/** Only one board is judged, and later moves tend to bury a mistake. So many half-moves still show. */
const VISIBLE_PLIES = 8;

export function* situations(task: Task, input: string, options: Options): Generator<string> {
  for (const game of gamesOf(input, options)) {
    if (task === 'summary') {
      yield* ofTags(game);
      continue;
    }
    const nodes = game.mainline().slice(0, plyOf(options));
    if (nodes.length >= 200) yield 'a move number of three digits';
    if (/^\d.*\n\d/m.test(input)) yield 'moves on several lines';
    if (task === 'moves') yield* ofEnding(game);
    for (const [index, { move, parent }] of nodes.entries()) {
      if (move.kind === 'null' || parent === undefined) continue;
      const isBuried = task === 'board' && index < nodes.length - VISIBLE_PLIES;
      if (!isBuried) yield* ofMove(move, parent.position);
      // A wrong choice of piece is not buried for certain, and some of these arise only in long games.
      else if (move.piece !== 'pawn')
        for (const one of ofRivals(move, parent.position)) yield `earlier, ${one}`;
    }
  }
}

function* ofTags({ tags, result }: Game): Generator<string> {
  const optional = ['Event', 'Site', 'Date'].filter((name) => tags.has(name));
  yield `the optional tags are: ${optional.join(', ') || 'none'}`;
  yield `the result is ${result}`;
  for (const [name, value] of tags) {
    if (name === 'Result') continue;
    for (const sign of value.match(/[^\p{L}\p{N}]|White|Black/gu) ?? [])
      yield `${name} holds "${sign}"`;
    if (value.endsWith('.')) yield `${name} ends with a period`;
  }
}

function* ofEnding({ end, result, tags }: Game): Generator<string> {
  const { position } = end;
  const state = position.isCheckmate() ? 'mated' : position.isCheck() ? 'in check' : 'not in check';
  yield `the result is ${result}, and ${position.turn} is to move and ${state}`;
  const signs = [...tags.values()].join('').match(/[#+]/g) ?? [];
  for (const sign of signs) yield `a tag holds "${sign}", and the player to move is ${state}`;
}

function* ofMove(move: PieceMove, before: Position): Generator<string> {
  const { colour, piece, captured, castling, promotion } = move;
  const ending = move.mate ? ' with mate' : move.check ? ' with check' : '';
  const verb = captured ? 'captures' : 'moves';
  if (castling) {
    yield `${colour} castles ${castling}${ending}`;
    return;
  }
  yield `a ${colour} ${piece} ${verb}`;
  if (ending) yield `a ${piece} ${verb}${ending}`;
  if (captured) yield `a ${captured.type} is captured`;
  if (promotion) {
    yield `${colour} promotes to a ${promotion}`;
    yield `a pawn ${verb} and promotes${ending}`;
  }
  yield* piece === 'pawn' ? ofPawn(move, before) : ofRivals(move, before);
}

function* ofPawn(move: PieceMove, before: Position): Generator<string> {
  const { colour, from, to } = move;
  if (move.captured) {
    yield `a ${colour} pawn captures from the ${from.startsWith('b') ? 'b-file' : from < to ? 'left' : 'right'}`;
    return;
  }
  const steps = Math.abs(rankOf(to) - rankOf(from));
  yield `a ${colour} pawn takes ${steps} steps`;
  for (const twin of twinsOf(move, before).filter((square) => fileOf(square) === fileOf(from))) {
    const gap = (rankOf(twin) - rankOf(from)) * (colour === 'white' ? 1 : -1);
    const isAtHome = rankOf(twin) === (colour === 'white' ? 1 : 6);
    const place = gap > 0 ? 'ahead of it' : gap < -1 ? 'far behind it' : 'just behind it';
    yield `a ${colour} pawn moves with another ${place}${isAtHome ? ', at home' : ''}`;
  }
}

/** How the piece is told from the others of its kind that stand in line with its target. */
function* ofRivals(move: PieceMove, before: Position): Generator<string> {
  const { colour, piece, from, to } = move;
  const named = namedOrigin(move);
  const sign = [named.file && 'file', named.rank && 'rank'].filter(Boolean).join(' and ');
  for (const twin of twinsOf(move, before).filter((square) => isInLine(move, square))) {
    // A program searches the board in some order, and takes the first piece that seems to fit.
    const side = twin < from ? 'before' : 'after';
    if (piece !== 'knight' && isBlocked(before, twin, to)) {
      yield `a blocked ${piece} stands ${side} the one that moves`;
    } else if (sign === '') {
      yield `a pinned ${piece} stands ${side} the one that moves`;
      yield `a pinned ${colour} piece stands ${side} the one that moves`;
    } else {
      yield `its ${sign} picks a ${piece} from one that stands ${side} it`;
      if (move.captured) yield `its ${sign} picks a captor from one that stands ${side} it`;
      if (movesAlong(from, to, before.kingSquare(colour))) {
        yield `a ${piece} with a rival moves along a line to its king`;
      }
    }
  }
}
