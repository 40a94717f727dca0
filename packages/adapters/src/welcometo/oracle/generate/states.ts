import type { JsonValue } from '@proj/text';
import type { Problem, ProblemCode, Reading, Variant } from '@proj/welcometo-core';
import { treeOf, writeJson } from '../json-tree.js';
import type { Dice } from './dice.js';
import { GRAMMAR_FAULTS, laidOut } from './grammar-faults.js';

/** An edit of a valid model, and the one rule that it is to break. */
export type Fault<T> = readonly [ProblemCode, (draft: T, dice: Dice) => void];

/** How to draw one kind of state. */
export interface StateKind<T> {
  valid(dice: Dice, variant: Variant): T;
  /** Edits that leave a state valid, though it looks wrong. */
  readonly oddities: readonly ((draft: T, dice: Dice) => void)[];
  faults(variant: Variant): readonly Fault<T>[];
  /** Faults that the model cannot hold, beyond those of the grammar. */
  readonly jsonFaults: readonly (readonly [
    ProblemCode,
    (json: JsonValue, dice: Dice) => JsonValue,
  ])[];
  format(draft: T): string;
  read(text: string, options: { variant: Variant }): Reading<unknown>;
}

const VALID_SHARE = 0.25;

/** Whether there are problems, all with this code. */
export function breaksOnly(code: ProblemCode, problems: readonly Problem[]): boolean {
  return problems.length > 0 && problems.every((problem) => problem.code === code);
}

/** A valid state, or one that is one edit away and breaks exactly one rule. */
export function drawState<T>(kind: StateKind<T>, dice: Dice, variant: Variant): string {
  const edited = (...edits: Fault<T>[1][]): JsonValue => {
    const draft = kind.valid(dice, variant);
    for (const edit of edits) edit(draft, dice);
    return treeOf(kind.format(draft));
  };
  const problemsOf = (json: JsonValue): readonly Problem[] => {
    const reading = kind.read(writeJson(json), { variant });
    return reading.ok ? [] : reading.problems;
  };
  if (dice.chance(VALID_SHARE)) {
    const odd = (): JsonValue => edited(...kind.oddities.filter(() => dice.chance(0.3)));
    return laidOut(
      dice.until(odd, (json) => problemsOf(json).length === 0),
      dice,
    );
  }
  const [code, draw] = dice.pick([
    ...kind.faults(variant).map(([rule, edit]) => [rule, () => edited(edit)] as const),
    ...[...GRAMMAR_FAULTS, ...kind.jsonFaults].map(
      ([rule, edit]) => [rule, () => edit(edited(), dice)] as const,
    ),
  ]);
  return laidOut(
    dice.until(draw, (json) => breaksOnly(code, problemsOf(json))),
    dice,
  );
}

/** A natural that a double cannot hold. */
export function hugeNatural(dice: Dice): bigint {
  return 10n ** BigInt(dice.between(17, 40)) + BigInt(2 * dice.between(0, 499) + 1);
}
