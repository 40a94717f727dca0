import type { JsonValue } from '@proj/text';
import type { ProblemCode, Reading, Variant, Verdict } from '@proj/welcometo-core';
import type { Dice } from '../../../dice.js';
import { treeOf, writeJson } from '../json-tree.js';
import type { Aim } from './aims.js';
import { GRAMMAR_FAULTS, laidOut } from './grammar-faults.js';

/** An edit of a valid model, and the one rule that it is to break. */
export type Fault<T> = readonly [ProblemCode, (draft: T, dice: Dice) => void];

/** The same, for an edit of the JSON. */
export type JsonFault = readonly [ProblemCode, (json: JsonValue, dice: Dice) => JsonValue];

/** How to draw one kind of state. */
export interface StateKind<T> {
  valid(dice: Dice, variant: Variant): T;
  /** Edits that leave a state valid, though it looks wrong. */
  readonly oddities: readonly ((draft: T, dice: Dice) => void)[];
  faults(variant: Variant): readonly Fault<T>[];
  /** Faults that the model cannot hold, beyond those of the grammar. */
  jsonFaults(variant: Variant): readonly JsonFault[];
  format(draft: T): string;
  read(text: string, options: { variant: Variant }): Reading<unknown>;
}

/** No rule, one, or two that one edit cannot help breaking together. */
export type Rules = ProblemCode | readonly ProblemCode[] | undefined;

/** Whether the engine finds these rules broken, and no others. */
export function breaksOnly(rules: Rules, result: Reading<unknown> | Verdict): boolean {
  const wanted = [rules ?? []].flat();
  const found = new Set(result.ok ? [] : result.problems.map(({ code }) => code));
  return found.size === wanted.length && wanted.every((code) => found.has(code));
}

/** Valid states, and states that are one edit away and break exactly one rule. */
export function stateAims<T>(kind: StateKind<T>, variant: Variant): Aim[] {
  const edited = (dice: Dice, edit?: Fault<T>[1]): JsonValue => {
    const draft = kind.valid(dice, variant);
    edit?.(draft, dice);
    return treeOf(kind.format(draft));
  };
  const aim = (code: ProblemCode | undefined, draw: (dice: Dice) => JsonValue): Aim => {
    const isAsWanted = (json: JsonValue): boolean =>
      breaksOnly(code, kind.read(writeJson(json), { variant }));
    return (dice) =>
      laidOut(
        dice.until(() => draw(dice), isAsWanted),
        dice,
      );
  };
  const valid = [undefined, ...kind.oddities].map((odd) =>
    aim(undefined, (dice) => edited(dice, odd)),
  );
  return [
    ...valid,
    ...valid,
    ...kind.faults(variant).map(([code, edit]) => aim(code, (dice) => edited(dice, edit))),
    ...[...GRAMMAR_FAULTS, ...kind.jsonFaults(variant)].map(([code, edit]) =>
      aim(code, (dice) => edit(edited(dice), dice)),
    ),
  ];
}

/** A natural that a double cannot hold. */
export function hugeNatural(dice: Dice): bigint {
  return 10n ** BigInt(dice.between(17, 40)) + BigInt(2 * dice.between(0, 499) + 1);
}
