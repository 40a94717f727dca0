// A small task whose faults can be worked out by hand.
import { InputError } from '@proj/adapter-api';
import { runFunction } from '../src/program.js';

export function numbersIn(input) {
  if (/[^\d\s]/.test(input)) throw new InputError([{ message: 'it must hold numbers' }]);
  return input.split(/\s+/).filter(Boolean).map(Number);
}

export const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
export const summing = (add) => (input) => `${add(numbersIn(input))}\n`;

export const MISTAKES = {
  'three-only': (numbers) => total(numbers.slice(0, 3)),
  'no-sevens': (numbers) => total(numbers.filter((number) => number !== 7)),
  'no-large': (numbers) => total(numbers.filter((number) => number < 7)),
  'no-repeats': (numbers) => total([...new Set(numbers)]),
};

/** Adds up to six digits. */
export function sumTask(hooks = {}) {
  const adapter = {
    id: 'test/sum',
    description: 'add numbers',
    solve: summing(total),
    generate: (fc) =>
      fc.array(fc.nat(9), { minLength: 1, maxLength: 6 }).map((numbers) => numbers.join(' ')),
    *shrink(input) {
      const numbers = numbersIn(input);
      if (numbers.length > 1)
        for (const i of numbers.keys()) yield numbers.toSpliced(i, 1).join(' ');
      for (const [i, n] of numbers.entries()) if (n > 0) yield numbers.with(i, n - 1).join(' ');
    },
    mutants: () =>
      Object.entries(MISTAKES).map(([id, add]) => ({ id, description: id, solve: summing(add) })),
    ...hooks,
  };
  return { adapter, options: {} };
}

/** A function as a suspect, which notes each input that it is given. */
export function suspectOf(task, solve, width = 1) {
  const given = [];
  const run = (question) => (given.push(question.input), runFunction(task, solve, question));
  return { width, given, run };
}
