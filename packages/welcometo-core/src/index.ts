export { describeGameState, describeMove } from './describe.js';
export { RuleError } from './errors.js';
export type { Models } from './json/formats.js';
export { formatGameState } from './json/game-json.js';
export {
  parseGameState,
  parsePlayerState,
  readGameState,
  readPlayerState,
  readStates,
  type Layout,
  type ModelsOf,
  type Reading,
  type ReadOptions,
} from './json/read.js';
export { formatPlayerState } from './json/sheet-json.js';
export {
  EFFECTS,
  type Choice,
  type Effect,
  type GameState,
  type Goal,
  type NamedGoal,
  type Plan,
  type Turn,
} from './model/game-state.js';
export type { Build, Claim, EffectUse, Move, Refusal } from './model/move.js';
export {
  EMPTY_SHEET,
  isHouse,
  LIMITS,
  STREETS,
  type Address,
  type House,
  type Natural,
  type Sheet,
  type Site,
  type Street,
  type StreetLayout,
  type Variant,
} from './model/sheet.js';
export { applyMove } from './moves/apply-move.js';
export { checkMove, type Verdict } from './moves/check-move.js';
export { legalMoves } from './moves/legal-moves.js';
export type {
  GameCode,
  GrammarCode,
  MoveCode,
  Problem,
  ProblemCode,
  SheetCode,
} from './problem.js';
export { endingOf, type Ending } from './rules/ending.js';
export { estatesOf, type Estate } from './rules/estates.js';
export { scoreSheet, type Score } from './rules/score.js';
