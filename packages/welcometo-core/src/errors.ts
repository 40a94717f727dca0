import type { Problem } from './problem.js';

/** A state or a move that breaks the rules, given to a function that needs a valid one. */
export class RuleError extends Error {
  override readonly name = 'RuleError';
  /** Every broken rule. */
  readonly problems: readonly Problem[];

  constructor(subject: string, problems: readonly Problem[]) {
    const [first] = problems;
    const place = first?.at ? `line ${first.at.line}, column ${first.at.column}` : first?.pointer;
    const more = problems.length > 1 ? ` (and ${problems.length - 1} more)` : '';
    super(`${subject}: ${place ? `${place}: ` : ''}${first?.message}${more}`);
    this.problems = problems;
  }
}
