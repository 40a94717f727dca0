// Whether a program goes wrong on an input as a mutant does.
import { compareText, judgeAttempt } from '@proj/adapter-api';
import { bareLines, isCosmetic } from './symptom.js';
import type { Task } from './task.js';
import type { Trial } from './trials.js';

/** Whether both crash, or both give the same wrong answer. The two runs are on one input. */
export async function failsAlike(task: Task, program: Trial, mutant: Trial): Promise<boolean> {
  const { verdict, message, stdout: output = '' } = program.result;
  if (verdict === 'pass' || verdict !== mutant.result.verdict) return false;
  const expected = mutant.result.stdout ?? '';
  if (verdict === 'crash' || compareText(output, expected).ok) return true;
  if (task.adapter.judge === undefined) return false;

  const attempt = { input: program.input, options: task.options ?? {}, output, expected };
  // A judge is owed the true answer, and may choke on a mutant's.
  const judgement = await judgeAttempt(task.adapter, attempt).catch(() => undefined);
  if (judgement === undefined) return false;
  // A judge that goes by the rules ignores `expected`, but gives one fault one message.
  return judgement.ok || (judgement.message === message && message === mutant.result.message);
}

/** Whether both give the same wrong answer, but for its order and layout. */
export function answersAlike(program: Trial, mutant: Trial): boolean {
  if (program.symptom !== 'answer' || mutant.symptom !== 'answer') return false;
  const linesOf = ({ result }: Trial): string =>
    bareLines(result.stdout ?? '')
      .sort()
      .join('\n');
  return linesOf(program) === linesOf(mutant);
}

/** Whether the program prints each wrong line that the mutant does, whatever else it gets wrong. */
export function repeatsWrongLines(program: Trial, mutant: Trial): boolean {
  if (program.symptom !== 'answer' || mutant.symptom !== 'answer') return false;
  const right = new Set(bareLines(mutant.expected));
  const printed = new Set(bareLines(program.result.stdout ?? ''));
  const wrong = bareLines(mutant.result.stdout ?? '').filter((line) => !right.has(line));
  return wrong.length > 0 && wrong.every((line) => printed.has(line));
}

/** A wrong answer, or a crash, leaves it open whether the program would have ordered the right one well. */
export function isComparable(program: Trial, mutant: Trial): boolean {
  return (
    !isCosmetic(mutant.symptom) || program.symptom === undefined || isCosmetic(program.symptom)
  );
}
