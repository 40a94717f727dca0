/** The seven tags that the standard asks of every game, in its order. */
export const ROSTER: readonly string[] = 'Event Site Date Round White Black Result'.split(' ');
/** The tags that the reader and writer act on, whatever their case. */
export const KNOWN_TAGS: readonly string[] = [...ROSTER, 'FEN', 'SetUp', 'Variant'];

const LONGEST_KNOWN = 'Variant'.length;
const SPELLINGS = new Map(KNOWN_TAGS.map((name) => [name.toLowerCase(), name]));

/** The usual spelling of a name, if it is that of a known tag. */
export function knownName(name: string): string | undefined {
  if (name.length > LONGEST_KNOWN) return undefined;
  return KNOWN_TAGS.includes(name) ? name : SPELLINGS.get(name.toLowerCase());
}
