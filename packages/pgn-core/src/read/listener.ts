import type { Board } from '../rules/board.js';

/** Hears a game's movetext as it is read, to build a tree or to lint. Numbers are source offsets. */
export interface Listener {
  /** A game may be begun several times, until all of it has come. */
  begin(): void;
  /** The move is marked and has been played. */
  move(move: number, start: number, end: number): void;
  moveNumber(value: number, start: number, board: Board): void;
  /** The offsets are those of its text, without the braces. */
  comment(start: number, end: number): void;
  nag(value: number, start: number): void;
  openVariation(): void;
  closeVariation(): void;
}
