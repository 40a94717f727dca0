export { amount, runProgram, wholeNumber, withExamples, type Context } from './command-line.js';
export { causeOf, errorCode, EXIT, ExitError, type ExitStatus } from './errors.js';
export { openInputs, readText, type Input } from './inputs.js';
export type { Channel, Io } from './io.js';
export { runInMemory } from './memory-io.js';
export { adapterOption, adapterOptionValues, splitPluginArguments } from './plugin-arguments.js';
export { processIo } from './process-io.js';
export { startProgress, type Progress } from './progress.js';
export { coloursFor, reportDiagnostic, type Colours } from './report.js';
