export { cover } from './cover.js';
export { DEFAULT_HUNT } from './defaults.js';
export { describeFinding, type Description } from './describe.js';
export { designSuite, type DesignedSuite, type SuitePlan } from './design-suite.js';
export type { Finding, Shrinking } from './finding.js';
export { generateQuestions } from './generate.js';
export { diagnose, shrink, type GivenInput } from './given-input.js';
export type { HuntOptions, Progress, ShrinkOptions } from './hunt.js';
export { isCatch, type Runnable, type RunFunction } from './program.js';
export { strength, type MutantFate, type NamedTest, type Strength } from './strength.js';
export type { Symptom } from './symptom.js';
export type { Question } from './task.js';
export type { StopSignal } from './trials.js';
export {
  caughtBy,
  type Find,
  hunt,
  type HuntPlan,
  investigate,
  type Mistake,
  mutantsOf,
  type PreviousHunt as Hunt,
  runMutant,
  search,
  shrunkByAdapter,
  type Suspect,
  type PreviousTask as Task,
  take,
  type Trial,
} from './previous/index.js';
