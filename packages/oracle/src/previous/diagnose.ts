// Names a program's mistake by finding the mutant that answers as it does.
import type { Mutant } from '@proj/adapter-api';
import { failsAlike, fitOf, likenessOf, tallyUp, type Fit } from './likeness.js';
import { caughtBy, mutantsOf, runMutant } from '../mutants.js';
import { generateQuestions } from '../generate.js';
import { inOrder, take, tryOn, type Suspect, type Trial } from './suspect.js';
import type { Question, Task } from '../task.js';

/** How many further inputs the program gets: those that a likely mutant is wrong on, and any. */
const PROBES = { aimed: 24, plain: 24, searched: 400 };

/** The mutant that a program most resembles. */
export interface Mistake {
  readonly id: string;
  /** To follow "a program that". */
  readonly description: string;
  readonly fit: Fit;
  /** Of the inputs tried, those that either of the two gets wrong. */
  readonly compared: number;
  /** Those of them that both get wrong in the same way. */
  readonly matched: number;
}

export interface Evidence {
  readonly smallest: Trial;
  /** Every run so far, by input. Those made here are added. */
  readonly tried: Map<string, Trial>;
  readonly seed: number;
}

/** Of the mutants that fail on the smallest input as the program does, the most like it on others. */
export async function diagnose(
  task: Task,
  suspect: Suspect,
  { smallest, tried, seed }: Evidence,
): Promise<Mistake | undefined> {
  const candidates: Mutant[] = [];
  for (const mutant of await mutantsOf(task)) {
    const result = await runMutant(task, mutant, smallest);
    if (await failsAlike(task, smallest, result)) candidates.push(mutant);
  }
  if (candidates.length === 0) return undefined;

  const probed = [smallest];
  const run = async (next: Question): Promise<Trial> =>
    tried.get(next.input) ?? tryOn(suspect, next);
  for await (const trial of inOrder(probes(task, candidates, seed), suspect.width, run)) {
    tried.set(trial.input, trial);
    probed.push(trial);
    if (trial.result.verdict === 'time-limit') break;
  }

  let best: { mistake: Mistake; likeness: number } | undefined;
  for (const mutant of candidates) {
    const overall = await tallyUp(task, mutant, tried.values());
    const afresh = await tallyUp(task, mutant, probed);
    const fit = fitOf(overall, afresh);
    const likeness = likenessOf(overall) + likenessOf(afresh);
    if (fit === undefined || (best && best.likeness >= likeness)) continue;
    const { id, description } = mutant;
    const mistake = { id, description, fit, compared: overall.either, matched: overall.alike };
    best = { mistake, likeness };
  }
  return best?.mistake;
}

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
