import type { Address } from './model/sheet.js';

/** The ways in which a text breaks the grammar of a state. */
export type GrammarCode =
  | 'not-json'
  | 'wrong-type'
  | 'wrong-length'
  | 'wrong-value'
  | 'missing-key'
  | 'extra-key'
  | 'negative-number'
  | 'decimal-number'
  | 'advanced-only';

/** The rules of a sheet. */
export type SheetCode =
  | 'agent-count'
  | 'agent-limit'
  | 'refusal-limit'
  | 'temp-limit'
  | 'street-length'
  | 'house-number'
  | 'house-order'
  | 'lone-bis'
  | 'fenced-bis'
  | 'used-without-house'
  | 'pool-without-house'
  | 'park-limit'
  | 'parks-without-houses'
  | 'unfenced-roundabout'
  | 'roundabout-limit';

/** The rules of a game state. */
export type GameCode =
  'card-number' | 'repeated-position' | 'falling-sizes' | 'criterion-street' | 'criterion-position';

/** The rules of a move. */
export type MoveCode =
  | 'site-changed'
  | 'fence-removed'
  | 'use-cleared'
  | 'mark-erased'
  | 'two-houses'
  | 'two-roundabouts'
  | 'roundabout-alone'
  | 'wrong-number'
  | 'temp-unmarked'
  | 'temp-too-far'
  | 'wrong-effect'
  | 'two-effects'
  | 'effect-repeated'
  | 'fence-splits-plan'
  | 'park-elsewhere'
  | 'pool-elsewhere'
  | 'refusal-with-house'
  | 'refusal-count'
  | 'refusal-with-effect'
  | 'refusal-with-room'
  | 'wrong-plan-score'
  | 'criterion-unmet'
  | 'partial-estate'
  | 'missing-estate'
  | 'spare-estate'
  | 'malformed-move';

/** Every rule that a state or a move can break. */
export type ProblemCode = GrammarCode | SheetCode | GameCode | MoveCode;

/** One broken rule. */
export interface Problem {
  readonly code: ProblemCode;
  /** The cause, in lower case and with no final period. */
  readonly message: string;
  /** Where it is in the JSON (RFC 6901). For a move, where in the sheet after it. */
  readonly pointer: string;
  /** The site at fault, if one is. For a fence, the site on its right. */
  readonly site?: Address;
  /** Where a text stops being JSON. Both count from 1. */
  readonly at?: { readonly line: number; readonly column: number };
  readonly hint?: string | undefined;
}

/** The way for a rule to say that it is broken. */
export type Report = (problem: Problem) => void;

/** Only an absurdly large input has more, and listing them all would take memory to match. */
export const MOST_PROBLEMS = 100;

/** The problems that `check` reports. */
export function collect(check: (report: Report) => void): Problem[] {
  const problems: Problem[] = [];
  check((problem) => {
    if (problems.length < MOST_PROBLEMS) problems.push(problem);
  });
  return problems;
}

const TRIPLE = { fence: 0, house: 1, used: 2 };

/** The place of one part of a site, for a problem. */
export function placeOf(
  site: Address,
  part: keyof typeof TRIPLE = 'house',
): Pick<Problem, 'pointer' | 'site'> {
  const within = site.site === 0 ? TRIPLE[part] - 1 : `${site.site + 1}/${TRIPLE[part]}`;
  return { pointer: `/streets/${site.street}/homes/${within}`, site };
}
