export { SetupError } from '@proj/adapter-api';
export { checkWork, rootOfWork, type CheckOptions } from './features/check/check-work.js';
export type { CheckReport, Remark } from './features/check/report.js';
export { formatCheck, type CheckTextOptions } from './features/check/text.js';
export {
  COLLECT_DEFAULTS,
  collectRepositories,
  type CollectOptions,
  type CollectResult,
} from './features/collect/collect.js';
export { crossRun, type CrossOptions } from './features/cross/cross-run.js';
export { exportGradescope, type ExportOptions } from './features/export/gradescope.js';
export {
  generateTests,
  type GeneratedTests,
  type GenerateOptions,
} from './features/generate/generate-tests.js';
export { auditTests, type AuditOptions } from './features/grade/audit-tests.js';
export type { ClassOptions } from './features/grade/class-options.js';
export {
  loadClass,
  planClass,
  runClass,
  scoreClass,
  withClass,
} from './features/grade/class-stages.js';
export type {
  LoadedClass,
  OpenedClass,
  PlannedCase,
  PlannedClass,
  JudgedClass,
  ScoredClass,
} from './features/grade/class-values.js';
export { gradeClass } from './features/grade/grade-class.js';
export { gradeProgram, type ProgramOptions } from './features/grade/grade-program.js';
export { reportClass } from './features/grade/report-class.js';
export { huntProgram, type HuntOptions } from './features/hunt/hunt-program.js';
export { writeRubric, type InitOptions } from './features/init/write-rubric.js';
export { loadCatalogue } from './features/resolve-settings.js';
export { startWorker, type WorkerOptions } from './features/start-worker.js';
export type { GraderEvent } from './model/events.js';
export type {
  ClassReport,
  JsonCase,
  JsonFinding,
  JsonReport,
  JsonSubmission,
  ProgramReport,
} from './model/json-report.js';
export {
  PASSWORD_VARIABLE,
  type ClassFiles,
  type CommonOptions,
  type CourseOptions,
  type GradingOptions,
  type QueueOptions,
  type ReporterChoice,
  type SimilarityOptions,
  type StudentChoice,
  type UploadOptions,
  type StopSignal,
} from './model/options.js';
