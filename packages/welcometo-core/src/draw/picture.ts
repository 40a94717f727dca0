import type { GameState } from '../model/game-state.js';
import type { Natural, Sheet, Variant } from '../model/sheet.js';
import type { Problem } from '../problem.js';

/** What to draw: a sheet, a game state, or both. Neither need be valid. */
export interface Picture {
  readonly sheet?: Sheet | undefined;
  readonly game?: GameState | undefined;
  /** An earlier sheet. Whatever differs from it is marked. */
  readonly before?: Sheet | undefined;
  /** Faults to mark and list. A pointer may start outside its state, as `/2/temps` does. */
  readonly problems?: readonly Problem[] | undefined;
  /** Pointers to parts that could not be read. Each is drawn as a question mark. */
  readonly unread?: readonly string[] | undefined;
  /** Each other player's temps, for the score. The default is a player alone. */
  readonly otherTemps?: readonly Natural[] | undefined;
  /** The advanced variant's sheet has a track for roundabouts. The default is `base`. */
  readonly variant?: Variant | undefined;
  /** A line of text at the top. */
  readonly caption?: string | undefined;
}
