import type { Mutant } from '@proj/adapter-api';
import { mutantsAlike, nameMistake, type OtherFaults } from './diagnose.js';
import type { ExaminePlan } from './examine.js';
import { findingOf, type Finding, type Mistake } from './finding.js';
import { repeatsWrongLines } from './likeness.js';
import { mutantsOf } from './mutants.js';
import { separateFaults, type Fault } from './separate.js';
import type { Failure } from './shrink.js';
import { labelOf, SYMPTOMS } from './symptom.js';
import { Traits } from './traits.js';
import type { Trials } from './trials.js';

/** A fault with no sure trigger, and at most this share of another's failures, is that one's remnant. */
const REMNANT = 1 / 3;

interface NamedFault extends Fault {
  readonly mistake: Mistake | undefined;
  /** The ids of the mutants that answer its smallest input as the program does. */
  readonly resembles: readonly Mutant['id'][];
}

/** A finding for each distinct fault: the gravest first, and among equals the one that shows most often. */
export async function examineAll(
  trials: Trials,
  failures: readonly Failure[],
  plan: ExaminePlan,
): Promise<Finding[]> {
  const traits = new Traits(trials.task, await mutantsOf(trials.task));
  const faults = await separateFaults(trials, traits, failures, plan.budget);
  const named: NamedFault[] = [];
  for (const fault of faults) {
    const { smallest } = fault;
    const others = faults.filter((other) => other !== fault);
    let mistake = await nameMistake(trials, smallest, plan.seed);
    if (others.length > 0)
      mistake ??= await nameMistake(trials, smallest, plan.seed, apartFrom(fault, others, traits));
    const alike = await mutantsAlike(trials.task, smallest, repeatsWrongLines);
    named.push({ ...fault, mistake, resembles: alike.map(({ id }) => id) });
  }

  // Of faults that are one, the best known stands for all.
  named.sort((a, b) => Number(!a.mistake) - Number(!b.mistake) || b.failures - a.failures);
  const distinct = named.filter(
    (fault, index) => !named.slice(0, index).some((better) => repeats(fault, better)),
  );
  distinct.sort((a, b) => gravityOf(a) - gravityOf(b) || b.failures - a.failures);
  return distinct.map((fault) => findingOf(fault, fault.mistake, distinct.length > 1));
}

function apartFrom(fault: Fault, others: readonly Fault[], traits: Traits): OtherFaults {
  const triggers = others.flatMap((other) => other.triggers);
  const crashes = others.filter(({ smallest }) => smallest.symptom === 'crash');
  const labels = new Set(crashes.map(({ smallest }) => labelOf(smallest)));
  labels.delete(labelOf(fault.smallest));
  return {
    spoil: (question) => traits.hasAny(question, triggers),
    ended: (trial) => labels.has(labelOf(trial)),
  };
}

/** A second finding claims a second fault, so it is made only where something tells the two apart. */
function repeats(fault: NamedFault, better: NamedFault): boolean {
  if (fault.mistake && better.mistake) return fault.mistake.id === better.mistake.id;
  if (fault.resembles.some((id) => better.resembles.includes(id))) return true;
  if (labelOf(fault.smallest) !== labelOf(better.smallest)) return false;
  if (fault.resembles.length === 0 && better.resembles.length === 0) return true;
  return !fault.isSure && fault.failures <= REMNANT * better.failures;
}

function gravityOf({ smallest }: Fault): number {
  return SYMPTOMS.indexOf(smallest.symptom ?? 'answer');
}
