export const LOOPBACK = '127.0.0.1';
export const HIGHEST_PORT = 65_535;
/** The course tried up to 21. */
export const MOST_PLAYERS = 200;
export const MOST_GAMES = 1_000_000;
export const HIGHEST_SEED = 1e14;
/** The course's time for each reply. */
export const REPLY_SECONDS = 5;
/** The time to connect, for a program that the referee starts or a player that has played. */
export const START_SECONDS = 30;
