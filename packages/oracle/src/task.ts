import { inputFaults, SetupError, type Adapter, type Options } from '@proj/adapter-api';
import { causeOf } from '@proj/text';

/** An adapter, and the values of its options: all that decides the right answer to an input. */
export interface Task {
  readonly adapter: Adapter;
  readonly options?: Options;
}

/** An input, and the adapter's answer to it. */
export interface Question {
  readonly input: string;
  readonly expected: string;
}

/** Undefined if the adapter refuses the input, as it does a game shorter than `--ply`. */
export async function ask(task: Task, input: string): Promise<Question | undefined> {
  try {
    return { input, expected: await task.adapter.solve(input, task.options ?? {}) };
  } catch (error) {
    if (inputFaults(error)) return undefined;
    throw hookFailed(task, 'solve', error);
  }
}

/** Empty where the adapter names none. */
export async function situationsIn(task: Task, input: string): Promise<string[]> {
  try {
    return [...new Set((await task.adapter.situations?.(input, task.options ?? {})) ?? [])];
  } catch (error) {
    throw hookFailed(task, 'situations', error);
  }
}

/** A plugin's fault is neither the program's nor ours, so it is told as the plugin's. */
export function hookFailed({ adapter }: Task, hook: keyof Adapter, error: unknown): SetupError {
  return new SetupError(`the adapter ${adapter.id} failed in its ${hook} hook: ${causeOf(error)}`);
}
