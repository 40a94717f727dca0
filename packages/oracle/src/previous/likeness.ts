// How alike a program and a mutant are, going by where they fail.
import { compareText, judgeAttempt, type Mutant, type RunResult } from '@proj/adapter-api';
import { runMutant } from '../mutants.js';
import { hasFailed, type Trial } from './suspect.js';
import type { Task } from '../task.js';

/** Another fault may spoil some answers, so a match need not be perfect. */
const CONVINCING = 0.75;
const NEARLY_ALL = 0.9;
/** A mutant that is often wrong matches a few of any program's failures, and a bad guess misleads. */
const TELLING = 1 / 3;

/**
 * `same`: each fails where the other does. `rarer`: the mutant explains the program's failures, but
 * fails more often. `among-others`: the program shares the mutant's failures, and has more.
 */
export type Fit = 'same' | 'rarer' | 'among-others';

/** On how many inputs each is wrong. */
export interface Tally {
  readonly program: number;
  readonly mutant: number;
  readonly both: number;
  readonly either: number;
  /** Both, and in the same way. */
  readonly alike: number;
}

export async function tallyUp(task: Task, mutant: Mutant, trials: Iterable<Trial>): Promise<Tally> {
  const wrong = { program: 0, mutant: 0, both: 0, alike: 0 };
  for (const trial of trials) {
    const result = await runMutant(task, mutant, trial);
    if (hasFailed(trial)) wrong.program++;
    if (result.verdict !== 'pass') wrong.mutant++;
    if (hasFailed(trial) && result.verdict !== 'pass') wrong.both++;
    if (await failsAlike(task, trial, result)) wrong.alike++;
  }
  return { ...wrong, either: wrong.program + wrong.mutant - wrong.both };
}

export function likenessOf({ alike, either }: Tally): number {
  return alike / either;
}

/**
 * Undefined if the two agree only by chance. Most runs are made while shrinking, on inputs that
 * are nearly the same, so a claim must also hold on those generated `afresh`.
 */
export function fitOf(overall: Tally, afresh: Tally): Fit | undefined {
  const holds = (claim: (tally: Tally) => boolean): boolean => claim(overall) && claim(afresh);
  if (holds((tally) => likenessOf(tally) >= CONVINCING)) return 'same';
  // Here it is enough that both fail: on a long input, one mistake can have different sequels.
  const explainsProgram = holds(({ both, program }) => both >= NEARLY_ALL * program);
  const sharesMutants = holds(({ both, mutant }) => both >= NEARLY_ALL * mutant);
  if (explainsProgram && sharesMutants) return 'same';
  if (explainsProgram) return overall.both >= TELLING * overall.mutant ? 'rarer' : undefined;
  return sharesMutants && overall.alike >= TELLING * overall.mutant ? 'among-others' : undefined;
}

/** Whether the program and a mutant both crash, or give the same wrong answer, however it is laid out. */
export async function failsAlike(task: Task, trial: Trial, mutant: RunResult): Promise<boolean> {
  const { verdict, message, stdout: output = '' } = trial.result;
  if (verdict === 'pass' || verdict !== mutant.verdict) return false;
  const expected = mutant.stdout ?? '';
  if (verdict === 'crash' || compareText(output, expected).ok) return true;
  const attempt = { input: trial.input, options: task.options ?? {}, output, expected };
  // A judge is owed the true answer, and may choke on a mutant's.
  const judgement = await judgeAttempt(task.adapter, attempt).catch(() => undefined);
  if (judgement === undefined || judgement.ok) return judgement !== undefined;
  // One that goes by the rules ignores `expected`, but gives one fault one message.
  return judgement.message === message && message === mutant.message;
}
