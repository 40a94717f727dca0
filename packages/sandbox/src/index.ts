export { tryBubblewrap } from './confinement/bwrap.js';
export { namedPaths } from './confinement/needs.js';
export { noSandbox } from './confinement/none.js';
export { openSandbox } from './confinement/open-sandbox.js';
export { SANDBOX_CHOICES, type SandboxChoice, type Sandbox } from './confinement/sandbox.js';
export { isProgram } from './confinement/scripts.js';
export { withSupport } from './environment.js';
export { type Fault, endsOf, faultOf, startOf } from './outcome.js';
export { BUILD_LIMITS, DEFAULT_LIMITS, type Limits, WALL_FACTOR, MIB } from './model/limits.js';
export { readStat } from './process/proc.js';
export { type ProcessOutcome, type Runner, createRunner } from './process/runner.js';
export { type Recipe, type Build, SUPPORT } from './model/recipe.js';
export { createStage, type Machine, type Place, type Stage } from './stage.js';
export { readablePaths, type ReadableOptions, type ReadablePaths } from './host/readable-paths.js';
export { languages } from './languages/built-in.js';
export {
  chooseRecipe,
  type ChoiceOptions,
  type ProgramFiles,
  type RecipeChoice,
} from './languages/choose-recipe.js';
export { explainFailure, type FailureReason } from './languages/explain-failure.js';
export {
  filesImpliedBy,
  isBuildProduct,
  languageOfFile,
  languageOfTool,
  type LanguageTable,
} from './languages/table.js';
