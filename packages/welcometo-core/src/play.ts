// The entry `@proj/welcometo-core/play`: whole seeded games, and bots to play them.
export { BOT_NAMES, createBot, type BotName } from './bots/index.js';
export type { Strategy } from './bots/strategy.js';
export {
  auditReferee,
  isResults,
  type RefereeFault,
  type Results,
  type Witness,
} from './match/audit.js';
export { planCards } from './match/box.js';
export {
  matchScores,
  playTurn,
  startMatch,
  turnOf,
  type Deal,
  type Match,
  type Seat,
} from './match/match.js';
export { playMatch } from './match/play-match.js';
