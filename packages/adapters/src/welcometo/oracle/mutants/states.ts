import type { Mutant } from '@proj/adapter-api';
import type { JsonValue } from '@proj/text';
import type { Problem, ProblemCode, Reading } from '@proj/welcometo-core';
import { partAt, treeOf } from '../json-tree.js';

/** A broken rule, with what a lenient program might go by. */
export interface Evidence<T> {
  readonly problem: Problem;
  readonly part: JsonValue | undefined;
  readonly draft: T | undefined;
}

/** A program that overlooks a rule: always, or only where `when` holds. */
export type Lenient<T> = readonly [
  id: string,
  description: string,
  code: ProblemCode,
  when?: (evidence: Evidence<T>) => boolean,
];
/** A program that has a rule too many. */
export type Strict<T> = readonly [id: string, description: string, refuses: (state: T) => boolean];

export type Read<T> = (input: string) => Reading<T>;

export function lenient<T>(read: Read<T>, [id, description, code, when]: Lenient<T>): Mutant {
  return {
    id,
    description,
    solve(input) {
      const reading = read(input);
      if (reading.ok) return input;
      const isOverlooked = (problem: Problem): boolean => {
        if (problem.code !== code) return false;
        const part = partAt(treeOf(input), problem.pointer.split('/').slice(1));
        return when?.({ problem, part, draft: reading.draft }) ?? true;
      };
      return reading.problems.every(isOverlooked) ? input : 'false';
    },
  };
}

export function strict<T>(read: Read<T>, [id, description, refuses]: Strict<T>): Mutant {
  return {
    id,
    description,
    solve(input) {
      const reading = read(input);
      return reading.ok && !refuses(reading.value) ? input : 'false';
    },
  };
}

const GRAMMAR: readonly Lenient<unknown>[] = [
  ['missing-key', 'accepts an object that lacks a key', 'missing-key'],
  ['extra-key', 'accepts an object with an extra key', 'extra-key'],
  ['wrong-type', 'does not check the types of values', 'wrong-type'],
  [
    'boolean-as-number',
    'takes true and false for numbers',
    'wrong-type',
    ({ part, problem }) => typeof part === 'boolean' && problem.pointer !== '',
  ],
  ['wrong-length', 'accepts an array that is too long or too short', 'wrong-length'],
  ['wrong-value', 'accepts any word or number where only a few are allowed', 'wrong-value'],
  ['negative-number', 'accepts a negative number', 'negative-number'],
  ['decimal-number', 'accepts a number with a decimal point, such as 1.0', 'decimal-number'],
];

/** The mistakes that a reader of either kind of state can make. */
export function common<T>(read: Read<T>): Mutant[] {
  const answer = (input: string, echo: () => string): string => (read(input).ok ? echo() : 'false');
  return [
    ...GRAMMAR.map((mutant) => lenient(read, mutant)),
    {
      id: 'rounds-numbers',
      description: 'rounds a long number when it prints the state again',
      solve: (input) => answer(input, () => JSON.stringify(JSON.parse(input))),
    },
    {
      id: 'one-line',
      description: 'reads only the first line of its input',
      solve: (input) => answer(input.trim().split('\n', 1).join(), () => input),
    },
  ];
}
