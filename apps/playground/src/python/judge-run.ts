import { judgeAttempt, type Adapter, type Attempt, type RunResult } from '@proj/adapter-api';
import type { Suite } from '../shared/course.js';
import type { PythonRun } from './python.js';

const MOST_KEPT = 20_000;

interface Case extends Omit<Attempt, 'output'> {
  readonly adapter: Adapter | undefined;
  readonly rules: Suite['rules'];
}

/** A run in Pyodide, as the result that the grader gives for a process which ends in the same way. */
export async function judgeRun(run: PythonRun, test: Case): Promise<RunResult> {
  const { status, stopped } = run;
  const { adapter, rules = {}, ...question } = test;
  const kept = {
    timeMs: 0,
    stdout: run.stdout.slice(0, MOST_KEPT),
    stderr: run.stderr.slice(-MOST_KEPT),
  };
  if (stopped) {
    const { verdict, message, stack } = stopped;
    return { ...kept, verdict, message, stderr: `${stack}Stopped here: it ${message}\n` };
  }
  const crash = { ...kept, verdict: 'crash', message: `exited with status ${status}` } as const;
  if (status !== 0 && !rules.ignoreExitStatus) return crash;

  const wrong = (message: string): RunResult =>
    status === 0 ? { ...kept, verdict: 'wrong-answer', message } : crash;
  const judgement = await judgeAttempt(adapter, { ...question, output: run.stdout });
  if (!judgement.ok) return wrong(judgement.message);
  if (rules.forbidStderr && run.stderr !== '') {
    return wrong('the answer is right, but nothing may be written to standard error');
  }
  return { verdict: 'pass', timeMs: 0 };
}
