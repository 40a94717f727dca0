/** An army's name: one capital letter, A to Z. */
export type Army = string;

/** A city's name: one word that begins with a capital. Names are compared exactly. */
export type City = string;

/** What one army, starting in `city`, does this round. */
export type Order = { readonly army: Army; readonly city: City } & (
  | { readonly kind: 'hold' }
  | { readonly kind: 'move'; readonly to: City }
  | { readonly kind: 'support'; readonly supports: Army }
);

export function isArmy(word: unknown): boolean {
  return typeof word === 'string' && /^[A-Z]$/.test(word);
}

export function isCity(word: unknown): boolean {
  return typeof word === 'string' && /^\p{Lu}[^\s\p{Cc}]*$/u.test(word);
}
