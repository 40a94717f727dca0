// What can be said of an input without running the program on it.
import type { Mutant } from '@proj/adapter-api';
import { runMutant } from './mutants.js';
import { situationsIn, type Question, type Task } from './task.js';

/** A situation of the rules that an input holds, or a mutant that gets it wrong. */
export type Trait = string | Mutant;

/** Works out the traits of inputs, each only when it is asked for, and only once. */
export class Traits {
  readonly #task: Task;
  readonly #situations = new Map<string, ReadonlySet<string>>();
  readonly #catches: ReadonlyMap<Mutant, Map<string, boolean>>;

  constructor(task: Task, mutants: readonly Mutant[]) {
    this.#task = task;
    this.#catches = new Map(mutants.map((mutant) => [mutant, new Map<string, boolean>()]));
  }

  async of(question: Question): Promise<Trait[]> {
    const traits: Trait[] = [...(await this.#situationsIn(question))];
    for (const mutant of this.#catches.keys()) {
      if (await this.has(question, mutant)) traits.push(mutant);
    }
    return traits;
  }

  async has(question: Question, trait: Trait): Promise<boolean> {
    if (typeof trait === 'string') return (await this.#situationsIn(question)).has(trait);
    const known = this.#catches.get(trait);
    const isCaught =
      known?.get(question.input) ??
      (await runMutant(this.#task, trait, question)).verdict !== 'pass';
    known?.set(question.input, isCaught);
    return isCaught;
  }

  async hasAny(question: Question, traits: Iterable<Trait>): Promise<boolean> {
    for (const trait of traits) if (await this.has(question, trait)) return true;
    return false;
  }

  async #situationsIn({ input }: Question): Promise<ReadonlySet<string>> {
    const situations =
      this.#situations.get(input) ?? new Set(await situationsIn(this.#task, input));
    this.#situations.set(input, situations);
    return situations;
  }
}
