import type { Choice, Goal } from './model/game-state.js';
import type { Address, Natural, Site } from './model/sheet.js';

/** A number for a message, which an enormous one would swamp. */
export function nameNumber(value: Natural): string {
  return value < 1e20 ? String(value) : 'a number of over 20 digits';
}

export function counted(count: number, noun: string): string {
  return `${nameNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** "a", "a and b", "a, b and c". A long list is cut short. */
export function listed(items: readonly string[], last: 'and' | 'or' = 'and'): string {
  if (items.length > 12) return `${items.slice(0, 12).join(', ')}, …`;
  return [items.slice(0, -1).join(', '), ...items.slice(-1)].filter(Boolean).join(` ${last} `);
}

export function nameAddress({ street, site }: Address): string {
  return `site ${site} of street ${street}`;
}

export function nameSite(site: Site): string {
  if (site.kind === 'blank') return 'a blank';
  if (site.kind === 'roundabout') return 'a roundabout';
  return nameNumber(site.number) + (site.kind === 'bis' ? ' bis' : '');
}

export function nameChoices(choices: readonly Choice[]): string {
  return listed(choices.map(({ number, effect }) => `${number} with ${effect}`));
}

export function nameGoal(goal: Goal): string {
  if (goal.kind !== 'estates') {
    return 'street' in goal ? `["${goal.kind}",${nameNumber(goal.street)}]` : `"${goal.kind}"`;
  }
  const sizes = goal.sizes.slice(0, 13).map(nameNumber);
  if (sizes.length === 0) return 'no estate';
  return `${sizes.length === 1 ? 'an estate' : 'estates'} of ${listed(sizes)}`;
}
