import type { Order } from '@proj/diplomacy-core';
import { ARMIES, CITIES } from './names.js';

/**
 * Orders without names. Army `n` starts in city `n`, and a city past the last army is empty.
 * The generator and the shrinker build these, and name them last.
 */
export type Plan = readonly Move[];

export type Move =
  { readonly kind: 'hold' } | { readonly kind: 'move' | 'support'; readonly target: number };

export const HOLD: Move = { kind: 'hold' };

export interface Names {
  readonly armies: readonly string[];
  readonly cities: readonly string[];
}

export function ordersOf(plan: Plan, names: Names = { armies: ARMIES, cities: CITIES }): Order[] {
  const armyName = (index: number): string => names.armies[index] ?? '';
  const cityName = (index: number): string => names.cities[index] ?? '';
  return plan.map((move, index): Order => {
    const start = { army: armyName(index), city: cityName(index) };
    if (move.kind === 'hold') return { ...start, kind: 'hold' };
    return move.kind === 'move'
      ? { ...start, kind: 'move', to: cityName(move.target) }
      : { ...start, kind: 'support', supports: armyName(move.target) };
  });
}

/** What army `army` of `count` may do, if `empty` cities have no army. It never names itself. */
function movesFor(army: number, count: number, empty: number): Move[] {
  const others = (length: number): number[] => [...Array(length).keys()].filter((n) => n !== army);
  return [
    HOLD,
    ...others(count + empty).map((target) => ({ kind: 'move' as const, target })),
    ...others(count).map((target) => ({ kind: 'support' as const, target })),
  ];
}

/** Every plan for so many armies, but for the names of the empty cities. */
export function* everyPlan(count: number, begun: Plan = []): Generator<Plan> {
  if (begun.length === count) {
    yield begun;
    return;
  }
  const emptyUsed = new Set(
    begun.flatMap((move) => (move.kind === 'move' && move.target >= count ? move.target : [])),
  );
  for (const move of movesFor(begun.length, count, emptyUsed.size + 1)) {
    yield* everyPlan(count, [...begun, move]);
  }
}

/** One plan of each kind, where plans are of a kind if renumbering the armies turns one into the other. */
export function* everyShape(count: number): Generator<Plan> {
  const numberings = permutations([...Array(count).keys()]);
  const seen = new Set<string>();
  for (const plan of everyPlan(count)) {
    const keys = numberings.map((numbering) => keyOf(plan, numbering));
    if (keys.some((key) => seen.has(key))) continue;
    seen.add(keys[0] ?? '');
    yield plan;
  }
}

/** A plan as text, with its armies taken in this order and the empty cities numbered as they are met. */
function keyOf(plan: Plan, armies: readonly number[]): string {
  const cities = [...armies];
  return armies
    .map((army) => {
      const move = plan[army] ?? HOLD;
      if (move.kind === 'hold') return move.kind;
      if (!cities.includes(move.target)) cities.push(move.target);
      return `${move.kind}${cities.indexOf(move.target)}`;
    })
    .join();
}

function permutations(items: readonly number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((item, index) =>
    permutations(items.toSpliced(index, 1)).map((rest) => [item, ...rest]),
  );
}
