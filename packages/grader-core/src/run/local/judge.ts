import { judgeAttempt, type Adapter } from '@proj/adapter-api';
import { faultOf, type Fault, type ProcessOutcome } from '@proj/sandbox';
import { decodeText } from '@proj/text';
import type { CaseJob } from '../../model/job.js';

/** Why a program's run on a case does not pass, or undefined if it does. */
export async function judgeCase(
  job: CaseJob,
  outcome: ProcessOutcome,
  test: {
    readonly adapter: Adapter | undefined;
    readonly input: Buffer;
    readonly expected: Buffer;
  },
): Promise<Fault | undefined> {
  const fault = faultOf(outcome, job.limits);
  if (fault && (outcome.breach || !job.rules?.ignoreExitStatus)) return fault;
  const { readKib = Infinity, wallSeconds = Infinity } = job.rules ?? {};
  if (outcome.wallMs > wallSeconds * 1000) {
    return { verdict: 'time-limit', message: `took more than ${wallSeconds} s` };
  }
  const judgement = await judgeAttempt(test.adapter, {
    input: test.adapter ? decodeText(test.input) : '',
    options: job.options,
    output: decodeText(outcome.stdout.subarray(0, readKib * 1024)),
    expected: decodeText(test.expected),
  });
  if (!judgement.ok) {
    const cut = outcome.stdout.length > readKib * 1024 ? ` (only ${readKib} KiB are read)` : '';
    return fault ?? { verdict: 'wrong-answer', message: judgement.message + cut };
  }
  if (job.rules?.forbidStderr && outcome.stderr.length > 0) {
    const message = 'the answer is right, but nothing may be written to standard error';
    return fault ?? { verdict: 'wrong-answer', message };
  }
  return undefined;
}
