/** The kinds of malformed order. */
export type OrderErrorCode =
  | 'bad-army'
  | 'bad-city'
  | 'unknown-action'
  | 'missing-word'
  | 'extra-word'
  | 'support-for-city'
  | 'absent-army'
  | 'duplicate-army'
  | 'duplicate-city';

/** One malformed order. */
export interface OrderProblem {
  readonly code: OrderErrorCode;
  readonly message: string;
  /** Both from 1. For orders given as values, the place in the text of `formatOrders`. */
  readonly at: { readonly line: number; readonly column: number };
  readonly hint: string | undefined;
}

/** Orders that cannot be played. Its own fields are those of the first problem. */
export class OrderError extends Error implements OrderProblem {
  override readonly name = 'OrderError';
  readonly code: OrderErrorCode;
  readonly at: OrderProblem['at'];
  readonly hint: string | undefined;
  /** Every malformed order, by line, up to 50. */
  readonly problems: readonly OrderProblem[];

  constructor(problems: readonly [OrderProblem, ...OrderProblem[]]) {
    const [first] = problems;
    super(`line ${first.at.line}: ${first.message}`);
    this.code = first.code;
    this.at = first.at;
    this.hint = first.hint;
    this.problems = problems;
  }
}

/** An outcome that breaks a post-condition. It is a fault in this library, never in the orders. */
export class ContractError extends Error {
  override readonly name = 'ContractError';
}
