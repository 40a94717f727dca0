import type { Sheet, Turn } from '@proj/welcometo-core';
import type { Results } from '@proj/welcometo-core/play';

export const REASONS = ['cheated', 'stalled', 'flooded', 'hung-up', 'absent'] as const;
export const KINDS = ['bot', 'program', 'remote'] as const;

/** Why a player is ejected. */
export interface Fault {
  readonly reason: (typeof REASONS)[number];
  /** What it did, to follow its name. */
  readonly message: string;
  /** The reply that was refused, if there was one. */
  readonly reply?: string;
  /** The last lines of the standard error of a program that the referee started. */
  readonly stderr?: string;
}

/** Who sits in a seat. */
export interface Identity {
  readonly name: string;
  readonly kind: (typeof KINDS)[number];
}

/** One seat of one game. */
export interface Player extends Identity {
  /** The sheet after a legal move, or why the player is out. */
  move(turn: Turn): Promise<Sheet | Fault>;
  /** Tells a player who is still in how the game ended. */
  finish?(results: Results): Promise<void>;
  /** Lets go of its socket and its process. It may be called again. */
  leave?(): void;
}

export function isFault(outcome: Sheet | Fault | undefined): outcome is Fault {
  return outcome !== undefined && 'reason' in outcome;
}

/** A seat whose player is out before the first turn. */
export function noShow(identity: Identity, fault: Fault): Player {
  return { ...identity, move: () => Promise.resolve(fault) };
}
