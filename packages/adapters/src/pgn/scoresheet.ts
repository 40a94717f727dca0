import type { GameResult, Move, Position } from '@proj/pgn-core';

/** A game with no annotations, as the assignment has them. */
export interface Scoresheet {
  /** All but Result. */
  readonly tags: readonly (readonly [name: string, value: string])[];
  readonly start: Position;
  readonly moves: readonly Move[];
  readonly result: GameResult;
  /** Whether tags have the handout's colon. */
  readonly colon: boolean;
  readonly turnsPerLine: number;
}

export function writeSheet(sheet: Scoresheet): string {
  const { start, result, turnsPerLine } = sheet;
  const tags = [...sheet.tags, ['Result', result] as const].map(
    ([name, value]) => `[${name}${sheet.colon ? ':' : ''} "${value.replace(/["\\]/g, '\\$&')}"]\n`,
  );
  let turns = 0;
  const moves = sheet.moves.map(({ colour, san }, index) => {
    if (colour === 'black' && index > 0) return ` ${san}`;
    const gap = turns === 0 ? '' : turns % turnsPerLine === 0 ? '\n' : ' ';
    return `${gap}${start.moveNumber + turns++}${colour === 'black' ? '...' : '.'} ${san}`;
  });
  return `${tags.join('')}\n${`${moves.join('')} ${result}`.trimStart()}\n`;
}

/** The result that the last position allows: `wanted`, unless the rules have ended the game. */
export function resultAt(last: Position, wanted: GameResult): GameResult {
  if (last.isCheckmate()) return last.turn === 'white' ? '0-1' : '1-0';
  return last.isStalemate() || last.isInsufficientMaterial() ? '1/2-1/2' : wanted;
}

/** Whether a program that has never heard of en passant would take this for the end of the game. */
export function needsEnPassant(last: Position): boolean {
  const moves = last.legalMoves();
  return moves.length > 0 && moves.every(({ kind }) => kind === 'en-passant');
}
