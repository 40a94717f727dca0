/** Bytes of UTF-8 in one game, with any text above its tags. */
export const GAME_SIZE_LIMIT: number = 16 * 2 ** 20;

/** Variations inside one another. */
export const NESTING_LIMIT = 1000;

/** Tags in one game. */
export const TAG_LIMIT = 1000;

/** Words and lines that are not plain PGN, in one game and above it. Each is slow to read. */
export const ODDITY_LIMIT = 100_000;
