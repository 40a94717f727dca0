import type { Move } from '../move.js';
import type { Position } from '../position.js';
import type { Game } from '../tree/game.js';
import type { MoveNode } from '../tree/node.js';
import { capitalised, type GameResult } from '../vocabulary.js';

/** The parts from which the assignment's sentences are made. */
export interface Narration {
  /** A tag's value, or undefined if the game lacks it. */
  tag(game: Game, name: string): string | undefined;
  /** The lines for Event, Site and Date. */
  setting(event?: string, site?: string, date?: string): string[];
  players(white: string, black: string, result: GameResult): string;
  /** What a node's move is said to be. The next three make its line. */
  move(node: MoveNode): Move;
  body(move: Move): string;
  promotion(move: Move): string;
  ending(move: Move): string;
  outcome(result: GameResult, last: Position): string;
}

const RESULTS = {
  '1-0': 'resulted in a win for white',
  '0-1': 'resulted in a win for black',
  '1/2-1/2': 'resulted in a draw',
  '*': 'has no result',
};

/** The assignment's own wording. */
export const NARRATION: Narration = {
  tag: (game, name) => game.tags.get(name),

  setting: (event, site, date) =>
    Object.entries({ at: event, in: site, on: date }).flatMap(([preposition, value]) =>
      value === undefined ? [] : `This game was played ${preposition} ${value}.`,
    ),

  players: (white, black, result) =>
    `This game was played between ${white} with white and ${black} with black, and ${RESULTS[result]}.`,

  move: (node) => node.move,

  body({ colour, kind, piece, from, to, captured, castling }) {
    const player = capitalised(colour);
    if (kind === 'null') return `${player} passes`;
    if (castling) return `${player} castles ${castling}`;
    if (!captured) return `${player} moves ${piece} from ${from} to ${to}`;
    return `${player} captures the ${captured.type} at ${captured.square} with the ${piece} at ${from}`;
  },

  promotion: ({ promotion }) => (promotion ? `, promoting the pawn to ${promotion}` : ''),

  ending: ({ check, mate }) => (mate ? '; causing checkmate.' : check ? '; causing check.' : '.'),

  outcome(result, last) {
    if (result === '*') return 'The game has no result.';
    if (result === '1/2-1/2') return 'The game ends in a draw.';
    const winner = result === '1-0' ? 'white' : 'black';
    const isMate = last.turn !== winner && last.isCheckmate();
    return `${capitalised(winner)} wins by ${isMate ? 'mate' : 'resignation'}.`;
  },
};

/** The lines of a game's summary. */
export function tellTags(game: Game, narration: Narration): string[] {
  const tag = (name: string): string | undefined => narration.tag(game, name);
  return [
    ...narration.setting(tag('Event'), tag('Site'), tag('Date')),
    narration.players(tag('White') ?? '?', tag('Black') ?? '?', game.result),
  ];
}

/** A line for each move of the main line, then one for the outcome. */
export function tellMoves(game: Game, narration: Narration): string[] {
  const lines = game.mainline().map((node) => tellMove(narration.move(node), narration));
  lines.push(narration.outcome(game.result, game.end.position));
  return lines;
}

export function tellMove(move: Move, narration: Narration): string {
  return narration.body(move) + narration.promotion(move) + narration.ending(move);
}
