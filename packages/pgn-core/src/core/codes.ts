// The core's own definitions, which are plain TypeScript once its integer type has a meaning.
export * from '../../assembly/codes.js';
export * from '../../assembly/protocol.js';

/** Indexed by piece. */
export const PIECE_LETTERS = '.PNBRQK..pnbrqk';
