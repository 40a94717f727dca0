import {
  judgeAttempt,
  judgeUnderRules,
  type Adapter,
  type Attempt,
  type EndedRun,
  type RunResult,
} from '@proj/adapter-api';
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
  const ended: EndedRun = {
    stdout: new TextEncoder().encode(run.stdout),
    wroteToStderr: run.stderr !== '',
    crash: status === 0 ? undefined : { verdict: 'crash', message: `exited with status ${status}` },
  };
  const fault = await judgeUnderRules(ended, rules, async (bytes) => {
    const output = new TextDecoder().decode(bytes);
    const judgement = await judgeAttempt(adapter, { ...question, output });
    return judgement.ok ? undefined : { verdict: 'wrong-answer', message: judgement.message };
  });
  if (fault === undefined) return { verdict: 'pass', timeMs: 0 };
  // A right answer is not kept, as the lesson would look for a difference in it.
  const stdout = fault.isAnswerRight ? undefined : kept.stdout;
  return { ...kept, verdict: fault.verdict, message: fault.message, stdout };
}
