/** Every verdict that a case can get. */
export const VERDICTS = [
  'pass',
  'wrong-answer',
  'time-limit',
  'memory-limit',
  'output-limit',
  'crash',
  'build-failed',
  'bad-test',
  'grader-error',
] as const;

/** `bad-test` blames the test and `grader-error` the grader or its machine. Neither is scored. */
export type Verdict = (typeof VERDICTS)[number];
