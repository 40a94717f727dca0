import type { Program, RunResult } from '@proj/adapter-api';
import { programOf, type Runnable } from './program.js';
import { symptomOf, type Symptom } from './symptom.js';
import type { Question, Task } from './task.js';

/** One run of a program. It has no symptom if it passed. */
export interface Trial extends Question {
  readonly result: RunResult;
  readonly symptom: Symptom | undefined;
}

/** What stops a search. An `AbortSignal` is one. */
export interface StopSignal {
  throwIfAborted(): void;
}

/** Beyond this many, runs that passed are forgotten, so that a long hunt needs no more memory. */
const MOST_PASSES_KEPT = 10_000;

export function trialOf({ input, expected }: Question, result: RunResult): Trial {
  return { input, expected, result, symptom: symptomOf(result, expected) };
}

/** A program under test, and the runs that it has made, so that none is made twice. */
export class Trials {
  readonly task: Task;
  readonly width: number;
  readonly #program: Program;
  readonly #signal: StopSignal | undefined;
  readonly #kept = new Map<string, Trial>();

  constructor(task: Task, runnable: Runnable, signal?: StopSignal) {
    this.task = task;
    this.#program = programOf(task, runnable);
    this.#signal = signal;
    this.width = this.#program.width;
  }

  /** The kept run on this input, or else a new one. */
  async run(question: Question, hurried: boolean = false): Promise<Trial> {
    return this.get(question.input) ?? this.runAgain(question, hurried);
  }

  async runAgain({ input, expected }: Question, hurried: boolean = false): Promise<Trial> {
    this.#signal?.throwIfAborted();
    const result = await this.#program.run({ input, expected }, hurried);
    this.#signal?.throwIfAborted();
    return trialOf({ input, expected }, result);
  }

  /**
   * A run is kept when it is read, not when it ends. Those started ahead and never read thus leave
   * no trace, and the outcome does not depend on how many run at once.
   */
  keep(trial: Trial): void {
    const isNews = trial.symptom !== undefined || this.#kept.has(trial.input);
    if (isNews || this.#kept.size < MOST_PASSES_KEPT) this.#kept.set(trial.input, trial);
  }

  get(input: string): Trial | undefined {
    return this.#kept.get(input);
  }

  all(): Trial[] {
    return [...this.#kept.values()];
  }
}
