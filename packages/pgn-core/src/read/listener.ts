/** Hears a game's movetext as it is read, to build a tree. `at` and the like are source offsets. */
export interface Listener {
  /** A game may be begun several times, until all of it has come. */
  begin(): void;
  /** Nothing from this offset on is part of the game, though it may have been heard already. */
  ignoreFrom(at: number): void;
  /** The move is marked and has been played. */
  move(move: number, at: number): void;
  moveNumber(): void;
  /** The offsets are those of its text, without the braces. */
  comment(start: number, end: number): void;
  nag(value: number, at: number): void;
  openVariation(at: number): void;
  closeVariation(at: number): void;
}
