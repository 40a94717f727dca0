import { outcomeOf } from '../explain.js';
import type { Fate, Round, Support } from '../round.js';

/** A city where an army ends, as both pictures show it. */
export interface Scene {
  readonly city: string;
  readonly caption: string;
  readonly armies: readonly (Fate & { readonly supports: readonly Support[] })[];
}

const LONGEST_NAME = 24;

/** Battles first, then the cities with one army. */
export function scenesOf({ fates, battles, supports }: Round): Scene[] {
  return [...new Set([...battles, ...fates].map(({ city }) => city))].map((city) => {
    const battle = battles.find((other) => other.city === city);
    return {
      city: fit(city, LONGEST_NAME),
      caption: battle ? outcomeOf(battle) : 'no battle',
      armies: fates
        .filter((fate) => fate.city === city)
        .map((fate) => ({ ...fate, supports: supports.filter(({ to }) => to === fate.army) })),
    };
  });
}

export function fit(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most - 1)}…` : text;
}
