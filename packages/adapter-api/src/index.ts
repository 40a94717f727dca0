export type { Diagnostic, Place } from '@proj/text';
export {
  defineAdapter,
  type Adapter,
  type Attempt,
  type Awaitable,
  type DerivedInput,
  type Judgement,
  type Mutant,
  type Options,
  type OptionSpec,
  type PictureFormat,
  type Subject,
  type TestFolder,
  type TestNaming,
} from './adapter.js';
export { compareJson } from './compare-json.js';
export { compareText, significantLines } from './compare-text.js';
export { InputError, inputFaults } from './input-error.js';
export { judgeAttempt } from './judge-attempt.js';
export { pass, wrongAnswer } from './judgement.js';
export type { Plugin, Preset, PresetContent } from './plugin.js';
export { SetupError } from './setup-error.js';
export { VERDICTS, type Verdict } from './verdict.js';
