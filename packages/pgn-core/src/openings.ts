// The entry `@proj/pgn-core/openings`. It stands apart because its table is larger than the engine.
export { openingAt, openingOf, type Opening } from './openings/find.js';
