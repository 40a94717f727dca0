import { DEFAULT_HUNT } from './defaults.js';
import { nameMistake } from './diagnose.js';
import { separateFaults } from './faults.js';
import { findingOf, type Finding } from './finding.js';
import { mutantsOf } from './mutants.js';
import { isCatch, type Runnable } from './program.js';
import { search } from './search.js';
import { shrinkFailure, type Failure } from './shrink.js';
import { isCosmetic, isGrave } from './symptom.js';
import type { Task } from './task.js';
import { Traits } from './traits.js';
import { Trials, type StopSignal } from './trials.js';

export interface ShrinkOptions {
  /** Chooses the generated inputs. The default is 1. */
  readonly seed?: number | undefined;
  /** The most runs to spend on shrinking each failure. The default is 5,000. */
  readonly shrinkRuns?: number | undefined;
  /** Once it is aborted, no run is started, and the call rejects with its reason. */
  readonly signal?: StopSignal | undefined;
}

export interface HuntOptions extends ShrinkOptions {
  /** How many generated inputs to try. The default is 1,000. */
  readonly runs?: number | undefined;
  /** Whether to go on past the first fault, and give a finding for each distinct one. */
  readonly all?: boolean | undefined;
  /** It is called after each generated input, and once more if there are failures to shrink. */
  readonly onProgress?: ((progress: Progress) => void) | undefined;
}

export interface Progress {
  readonly stage: 'searching' | 'shrinking';
  /** The generated inputs tried so far. */
  readonly runs: number;
}

export interface Hunt {
  /** The generated inputs tried. Without `all`, they are counted up to the one that was shrunk. */
  readonly runs: number;
  /** The gravest comes first. Without `all` there is one at the most. */
  readonly findings: readonly Finding[];
}

/**
 * Tries generated inputs on a program, shrinks what fails and names the mistakes. The same options
 * give the same result, however many runs are made at once.
 * @throws SetupError if the adapter cannot generate inputs, or one of its hooks fails
 */
export async function hunt(
  task: Task,
  program: Runnable,
  options: HuntOptions = {},
): Promise<Hunt> {
  const { seed = DEFAULT_HUNT.seed, shrinkRuns = DEFAULT_HUNT.shrinkRuns } = options;
  const { all = false, onProgress } = options;
  const trials = new Trials(task, program, options.signal);
  const { runs, failures } = await search(trials, {
    seed,
    all,
    runs: options.runs ?? DEFAULT_HUNT.runs,
    onRun: (runs) => onProgress?.({ stage: 'searching', runs }),
  });
  const failure = failures.find(({ trial }) => isGrave(trial.symptom)) ?? failures[0];
  if (failure === undefined) return { runs, findings: [] };

  onProgress?.({ stage: 'shrinking', runs });
  const plan = { seed, budget: shrinkRuns };
  if (all && isCatch(failure.trial.result.verdict)) {
    return { runs, findings: await examineAll(trials, failures, plan) };
  }
  return { runs: failure.runs, findings: [await examine(trials, failure, plan)] };
}

interface Plan {
  readonly seed: number;
  readonly budget: number;
  /** Whether a simpler input must get the same verdict, and not just fail. */
  readonly keepsVerdict?: boolean;
}

/** Shrinks one failure, and names the mistake behind it. */
export async function examine(trials: Trials, failure: Failure, plan: Plan): Promise<Finding> {
  const { verdict } = failure.trial.result;
  const shrunk = await shrinkFailure(trials, failure, {
    // A program that was never built fails on every input alike.
    budget: isCatch(verdict) ? plan.budget : 0,
    accepts: ({ result }) => !plan.keepsVerdict || result.verdict === verdict,
  });
  const mistake = await nameMistake(trials, shrunk.smallest, plan.seed);
  const symptoms = trials.all().map(({ symptom }) => symptom);
  const isMixed = symptoms.some(isGrave) && symptoms.some(isCosmetic);
  return findingOf(
    shrunk,
    mistake,
    isMixed && !(mistake?.fit === 'same' && isGrave(shrunk.smallest.symptom)),
  );
}

async function examineAll(
  trials: Trials,
  failures: readonly Failure[],
  plan: Plan,
): Promise<Finding[]> {
  const traits = new Traits(trials.task, await mutantsOf(trials.task));
  const faults = await separateFaults(trials, traits, failures, plan.budget);
  const named = [];
  for (const fault of faults) {
    const others = faults.filter((other) => other !== fault).flatMap(({ triggers }) => triggers);
    const mistake =
      (await nameMistake(trials, fault.smallest, plan.seed)) ??
      (others.length > 0
        ? await nameMistake(trials, fault.smallest, plan.seed, (question) =>
            traits.hasAny(question, others),
          )
        : undefined);
    named.push({ fault, mistake });
  }
  // Two failures that one mistake explains are one fault.
  const ids = named.map(({ mistake }) => mistake?.id);
  const distinct = named.filter(
    ({ mistake }, index) => !mistake || ids.indexOf(mistake.id) === index,
  );
  return distinct.map(({ fault, mistake }) => findingOf(fault, mistake, distinct.length > 1));
}
