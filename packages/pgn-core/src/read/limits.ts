// The limits on tags and on nesting are in `assembly/protocol.ts`, as they size the core's tables.

/** Bytes of UTF-8 in one game, with any text above its tags. */
export const GAME_SIZE_LIMIT: number = 16 * 2 ** 20;

/** Words and lines that are not plain PGN, in one game and above it. Each is slow to read. */
export const ODDITY_LIMIT = 100_000;
