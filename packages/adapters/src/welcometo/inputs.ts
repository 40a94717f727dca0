import { InputError } from '@proj/adapter-api';
import {
  checkMove,
  readStates,
  type Natural,
  type Problem,
  type Reading,
  type Sheet,
  type Turn,
  type Variant,
  type Verdict,
} from '@proj/welcometo-core';

/** A reading that may be invalid, as the state tasks' answer `false` says. It must be JSON. */
export function readable<T>(reading: Reading<T>): Reading<T> {
  if (!reading.ok && reading.problems[0]?.code === 'not-json')
    throw new InputError(reading.problems);
  return reading;
}

/** From the fourth assignment on, a test promises valid states. */
function promised<T>(reading: Reading<T>): T {
  if (!reading.ok) throw new InputError(reading.problems);
  return reading.value;
}

export function readTurn(input: string, variant: Variant): Turn {
  const [game, sheet] = promised(readStates(input, ['game-state', 'player-state'], { variant }));
  return { game, sheet, variant };
}

export function readScoring(
  input: string,
  variant: Variant,
): readonly [sheet: Sheet, otherTemps: readonly Natural[]] {
  return promised(readStates(input, ['player-state', 'naturals'], { variant }));
}

/** The three values of a `check-move` input. They may be invalid, but there must be three. */
export function readProposal(input: string, variant: Variant): Reading<[turn: Turn, after: Sheet]> {
  const reading = readStates(input, ['game-state', 'player-state', 'player-state'], { variant });
  if (reading.ok) {
    const [game, sheet, after] = reading.value;
    return { ok: true, value: [{ game, sheet, variant }, after] };
  }
  if (reading.problems[0]?.pointer === '') throw new InputError(reading.problems);
  return { ok: false, problems: reading.problems };
}

/** The verdict on a `check-move` input, with pointers that start at the input. */
export function verdictOn(input: string, variant: Variant): Verdict {
  const reading = readProposal(input, variant);
  if (!reading.ok) return reading;
  const verdict = checkMove(...reading.value);
  const inAfter = (problem: Problem): Problem => ({ ...problem, pointer: `/2${problem.pointer}` });
  return verdict.ok ? verdict : { ok: false, problems: verdict.problems.map(inAfter) };
}
