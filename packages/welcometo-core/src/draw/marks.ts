import type { Picture } from './picture.js';

/** Why a part of a picture stands out. */
export interface Mark {
  readonly changed: boolean;
  /** The number, in the list of faults, of the first that lies here. */
  readonly fault: number | undefined;
  readonly unread: boolean;
}

/** The name of a drawn part: its kind, and then its street and site or its index. */
export type Part =
  | `${'site' | 'fence' | 'pool'} ${number} ${number}`
  | `${'street' | 'parks' | 'agents' | 'score' | 'plan' | 'choice'} ${number}`
  | 'temps'
  | 'refusals';

export type Marker = (part: Part, changed?: boolean) => Mark;

export const UNMARKED: Mark = { changed: false, fault: undefined, unread: false };

const PART_OF_KEY = new Map([
  ['streets', 'street'],
  ['agents', 'agents'],
  ['city-plan-score', 'score'],
  ['temps', 'temps'],
  ['refusals', 'refusals'],
  ['city-plans', 'plan'],
  ['city-plans-won', 'plan'],
  ['construction-cards', 'choice'],
  ['effects', 'choice'],
]);

export function markerFor({ problems = [], unread = [] }: Picture): Marker {
  const faults = problems.map(({ code, pointer, site }) => [
    partAt(pointer),
    // The fault is in the count of refusals, and the evidence is the site where a number fits.
    code === 'refusal-with-room' && `site ${site?.street} ${site?.site}`,
  ]);
  const unreadParts = new Set(unread.map(partAt));
  return (part, changed = false) => ({
    changed,
    fault: faults.findIndex((parts) => parts.includes(part)) + 1 || undefined,
    unread: unreadParts.has(part),
  });
}

/** The drawn part that a JSON pointer leads into. Pools go by their index in `pools`. */
function partAt(pointer: string): string | undefined {
  const steps = pointer.split('/');
  const start = steps.findIndex((step) => PART_OF_KEY.has(step));
  const [key = '', index, field, item, within] = steps.slice(start);
  const kind = PART_OF_KEY.get(key);
  if (kind === 'temps' || kind === 'refusals') return kind;
  if (kind === 'street' && field === 'parks') return `parks ${index}`;
  if (kind !== 'street' || item === undefined) return `${kind} ${index}`;
  if (field === 'pools') return `pool ${index} ${item}`;
  // The first site takes two items of `homes`, and each later one a [fence, house, used].
  const site = Math.max(0, Number(item) - 1);
  return `${site > 0 && within === '0' ? 'fence' : 'site'} ${index} ${site}`;
}
