import { InputError, type Adapter, type Options } from '@proj/adapter-api';
import { ask, type Question, type Task } from '../task.js';

/** A case that staff wrote. */
export interface WrittenCase {
  readonly input: string;
  /** The default is the adapter's answer. */
  readonly output?: string | undefined;
  readonly options?: Options | undefined;
}

interface CaseSources {
  readonly name: string;
  readonly adapter?: Adapter | undefined;
  readonly options?: Options | undefined;
  readonly cases?: readonly WrittenCase[] | undefined;
}

/** The adapter's samples and then the written cases, but none that the adapter refuses. */
export async function ownCases(part: CaseSources): Promise<(Question & { task: Task })[]> {
  const { cases = [], adapter = lookUpIn(part.name, cases) } = part;
  const samples = (await adapter.samples?.()) ?? [];
  const all: WrittenCase[] = [
    ...samples.flatMap(({ input, options: each = [{}] }) =>
      each.map((options) => ({ input, options })),
    ),
    ...cases,
  ];
  const found = [];
  for (const { input, output, options } of all) {
    const task = { adapter, options: { ...options, ...part.options } };
    const question = output === undefined ? await ask(task, input) : { input, expected: output };
    if (question) found.push({ ...question, task });
  }
  return found;
}

/** @throws InputError if the input cannot be read */
export async function givenCase(
  part: CaseSources,
  input: string,
): Promise<Question & { task: Task }> {
  const { cases = [], adapter = lookUpIn(part.name, cases), options = {} } = part;
  const written = cases.find((one) => one.input === input)?.output;
  return {
    input,
    expected: written ?? (await adapter.solve(input, options)),
    task: { adapter, options },
  };
}

/** Stands in for the adapter of a part that has only written cases. */
function lookUpIn(name: string, cases: readonly WrittenCase[]): Adapter {
  const outputs = new Map(cases.map(({ input, output }) => [input.trim(), output]));
  function solve(input: string): string {
    const output = outputs.get(input.trim());
    if (output === undefined) throw new InputError([{ message: `${name} has no such case` }]);
    return output;
  }
  return { id: 'written/cases', description: name, solve };
}

/** The task's options, with the value that each missing one stands for on this input. */
export async function withImpliedOptions(task: Task, input: string): Promise<Options> {
  const options = { ...task.options };
  for (const option of task.adapter.options ?? []) {
    if (option.implied) options[option.name] ??= await option.implied(input);
  }
  return options;
}
