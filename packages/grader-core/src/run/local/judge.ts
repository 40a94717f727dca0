import { inputFaults, judgeAttempt, type Adapter, type Judgement } from '@proj/adapter-api';
import type { Fault, Run } from '@proj/sandbox';
import { decodeText } from '@proj/text';
import type { CaseJob } from '../../model/job.js';
import { refusalOfInput } from './refusal.js';

/** What a run is judged against. */
export interface Question {
  readonly adapter: Adapter | undefined;
  readonly input: Uint8Array;
  readonly expected: Uint8Array;
}

export const WROTE_TO_STDERR: Fault = {
  verdict: 'wrong-answer',
  message: 'the answer is right, but nothing may be written to standard error',
};

/** A fault that a judge has found. */
export interface Rejection extends Fault {
  readonly staffNote?: string | undefined;
}

export function rejection({ message, staffNote }: Omit<Rejection, 'verdict'>): Rejection {
  return { verdict: 'wrong-answer', message, staffNote };
}

/** Why a program's run on a case does not pass, or undefined if it does. */
export async function judgeCase(
  job: CaseJob,
  run: Run,
  { adapter, input, expected }: Question,
): Promise<Fault | undefined> {
  const { ignoreExitStatus, forbidStderr, readKib = Infinity } = job.rules ?? {};
  if (run.fault && (run.breach || !ignoreExitStatus)) return run.fault;
  const attempt = {
    input: adapter ? decodeText(input) : '',
    options: job.options,
    expected: decodeText(expected),
  };
  let judgement: Judgement;
  try {
    judgement = await judgeAttempt(adapter, {
      ...attempt,
      output: decodeText(run.stdout.subarray(0, readKib * 1024)),
    });
  } catch (error) {
    const [refusal] = inputFaults(error) ?? [];
    if (refusal === undefined) throw error;
    // If the judge can read the right answer, then what it could not read was the program's output.
    const ofInput = await refusalOfInput(adapter, attempt);
    if (ofInput)
      return { verdict: 'bad-test', message: `the judge refuses its input: ${ofInput.message}` };
    judgement = { ok: false, message: `the output cannot be read: ${refusal.message}` };
  }
  if (!judgement.ok) {
    const cut = run.stdout.length > readKib * 1024 ? ` (only ${readKib} KiB are read)` : '';
    return run.fault ?? rejection({ ...judgement, message: judgement.message + cut });
  }
  if (forbidStderr && run.stderr.length > 0) return run.fault ?? WROTE_TO_STDERR;
  return undefined;
}
