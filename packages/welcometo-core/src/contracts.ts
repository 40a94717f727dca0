import { RuleError } from './errors.js';
import { EFFECTS, type GameState, type Turn } from './model/game-state.js';
import { isHouse, STREETS, type Sheet, type Street, type Variant } from './model/sheet.js';
import { collect } from './problem.js';
import { checkGame } from './rules/game-rules.js';
import { checkSheet } from './rules/sheet-rules.js';

// The pre-conditions of the public functions. A value of the wrong type is a `TypeError`, and one
// that breaks a rule of the game is a `RuleError`.

export function variantOf(options: { readonly variant?: Variant | undefined }): Variant {
  // A bare 'advanced' must not pass for the default.
  const variant: unknown = typeof options === 'object' ? (options.variant ?? 'base') : undefined;
  if (variant === 'base' || variant === 'advanced') return variant;
  throw new TypeError("expected { variant: 'base' } or { variant: 'advanced' }");
}

export function requireTurn(turn: Turn): Variant {
  const variant = variantOf(turn);
  requireGameType(turn.game);
  const problems = collect((report) => checkGame(turn.game, variant, report));
  if (problems.length > 0) throw new RuleError('invalid game state', problems);
  requireSheet(turn.sheet, variant);
  return variant;
}

export function requireSheet(sheet: Sheet, variant: Variant): void {
  requireSheetType(sheet);
  const problems = collect((report) => checkSheet(sheet, variant, report));
  if (problems.length > 0) throw new RuleError('invalid player state', problems);
}

export function requireNaturals(values: readonly unknown[], name: string): void {
  if (!isArrayOf(values, isNatural)) throw new TypeError(`${name} must be an array of naturals`);
}

export function requireSheetType(sheet: Sheet): void {
  const isSheet =
    isArrayOf(sheet?.streets, isStreet, STREETS.length) &&
    isArrayOf(sheet.agents, isCount) &&
    isArrayOf(sheet.planScores, (points) => points === null || isNatural(points), 3) &&
    isCount(sheet.temps) &&
    isCount(sheet.refusals);
  if (!isSheet) throw new TypeError('expected a Sheet, such as parsePlayerState gives');
}

export function requireGameType(game: GameState): void {
  const isGame =
    isArrayOf(game?.plans, (plan) => typeof plan?.goal?.kind === 'string', 3) &&
    isArrayOf(game.choices, (card) => isCount(card?.number) && EFFECTS.includes(card.effect), 3);
  if (!isGame) throw new TypeError('expected a GameState, such as parseGameState gives');
}

function isStreet(street: Street, index: number): boolean {
  return (
    isArrayOf(street?.sites, (site) =>
      isHouse(site) ? isCount(site.number) : site?.kind === 'blank' || site?.kind === 'roundabout',
    ) &&
    street.fences?.length === street.sites.length + 1 &&
    isArrayOf(street.pools, (site) => STREETS[index]?.poolSites.includes(site) === true) &&
    isCount(street.parks)
  );
}

function isArrayOf<T>(
  items: readonly T[] | undefined,
  isItem: (item: T, index: number) => boolean,
  length?: number,
): boolean {
  if (!Array.isArray(items) || items.length !== (length ?? items.length)) return false;
  for (let index = 0; index < items.length; index++) {
    if (!isItem(items[index] as T, index)) return false;
  }
  return true;
}

function isCount(value: unknown): boolean {
  return Number.isInteger(value) && (value as number) >= 0;
}

function isNatural(value: unknown): boolean {
  return typeof value === 'bigint' ? value >= 0n : isCount(value);
}
