// Names a program's mistake by finding the mutant that answers as it does.
import { compareText, judgeAttempt, type Mutant } from '@proj/adapter-api';
import type { JobResult } from '../jobs/job.js';
import { caughtBy, mutantsOf, runMutant } from './mutants.js';
import { generateQuestions } from './questions.js';
import { hasFailed, inOrder, take, tryOn, type Suspect, type Trial } from './suspect.js';
import type { Question, Task } from './task.js';

/** How many further inputs the program gets that a likely mutant is wrong on, and any others. */
const PROBES = { aimed: 24, plain: 24, searched: 400 };
/** Another fault may spoil some answers, so a match need not be perfect. */
const CONVINCING = 0.75;
const NEARLY_ALL = 0.9;
/** A mutant that is often wrong will match a few of any program's failures. A wrong guess misleads. */
const TELLING = 1 / 3;

/** The mutant that a program most resembles. */
export interface Mistake {
  readonly id: string;
  /** To follow "a program that". */
  readonly description: string;
  /**
   * `same`: each fails where the other does. `rarer`: the mutant explains the program's failures,
   * but fails more often. `among-others`: the program shares the mutant's failures, and has more.
   */
  readonly fit: 'same' | 'rarer' | 'among-others';
  /** Of the inputs tried, those that either of the two gets wrong. */
  readonly compared: number;
  /** Those of them that both get wrong in the same way. */
  readonly matched: number;
}

/** Of the mutants that fail on the smallest input as the program does, the most like it on others. */
export async function diagnose(
  task: Task,
  suspect: Suspect,
  evidence: { readonly smallest: Trial; readonly tried: Map<string, Trial>; readonly seed: number },
): Promise<Mistake | undefined> {
  const { smallest, tried, seed } = evidence;
  const candidates: Mutant[] = [];
  for (const mutant of await mutantsOf(task)) {
    const result = await runMutant(task, mutant, smallest);
    if (await failsAlike(task, smallest, result)) candidates.push(mutant);
  }
  if (candidates.length === 0) return undefined;

  const trials = inOrder(
    probes(task, candidates, seed),
    suspect.width,
    async (question) => tried.get(question.input) ?? tryOn(suspect, question),
  );
  for await (const trial of trials) {
    tried.set(trial.input, trial);
    if (trial.result.verdict === 'time-limit') break;
  }

  let best: Mistake | undefined;
  for (const mutant of candidates) {
    const mistake = await compare(task, mutant, tried.values());
    if (mistake && (!best || likeness(mistake) > likeness(best))) best = mistake;
  }
  return best;
}

const likeness = ({ matched, compared }: Mistake): number => matched / compared;

/** Many mutants agree on a minimal input. These larger ones tell them apart, or rule them out. */
async function* probes(
  task: Task,
  candidates: readonly Mutant[],
  seed: number,
): AsyncGenerator<Question> {
  if (!task.adapter.generate) return;
  let [plain, aimed] = [0, 0];
  for await (const question of take(generateQuestions(task, seed), PROBES.searched)) {
    if (plain++ < PROBES.plain) yield question;
    else if ((await caughtBy(task, candidates, question)).length > 0) {
      yield question;
      if (++aimed === PROBES.aimed) return;
    }
  }
}

/** Undefined if the two agree on the smallest input only by chance. */
async function compare(
  task: Task,
  mutant: Mutant,
  trials: Iterable<Trial>,
): Promise<Mistake | undefined> {
  const wrong = { program: 0, mutant: 0, both: 0, alike: 0 };
  for (const trial of trials) {
    const result = await runMutant(task, mutant, trial);
    if (hasFailed(trial)) wrong.program++;
    if (result.verdict !== 'pass') wrong.mutant++;
    if (hasFailed(trial) && result.verdict !== 'pass') wrong.both++;
    if (await failsAlike(task, trial, result)) wrong.alike++;
  }
  const { id, description } = mutant;
  const [matched, compared] = [wrong.alike, wrong.program + wrong.mutant - wrong.both];
  const as = (fit: Mistake['fit']): Mistake => ({ id, description, fit, compared, matched });
  if (matched >= CONVINCING * compared) return as('same');
  if (matched < TELLING * wrong.mutant) return undefined;
  // A second fault changes the answers, but it seldom makes a wrong one right.
  if (wrong.both >= NEARLY_ALL * wrong.mutant) return as('among-others');
  return matched >= NEARLY_ALL * wrong.program ? as('rarer') : undefined;
}

/** Whether the program and a mutant both crash, or give the same wrong answer, however it is laid out. */
async function failsAlike(task: Task, trial: Trial, mutant: JobResult): Promise<boolean> {
  const { verdict, stdout: output = '' } = trial.result;
  if (verdict === 'pass' || verdict !== mutant.verdict) return false;
  const expected = mutant.stdout ?? '';
  if (verdict === 'crash' || compareText(output, expected).ok) return true;
  const attempt = { input: trial.input, options: task.options, output, expected };
  // A judge is owed the true answer, and may choke on a mutant's.
  const judgement = await judgeAttempt(task.adapter, attempt).catch(() => undefined);
  // One that goes by the rules ignores `expected`, but gives one fault one message.
  const isSameFault = judgement?.ok === false && judgement.message === mutant.message;
  return judgement?.ok === true || (isSameFault && trial.result.message === mutant.message);
}
