import { scoreDue, type GameState, type Plan, type Turn } from '../model/game-state.js';
import type { Claim, EffectUse, Move } from '../model/move.js';
import {
  isHouse,
  ROUNDABOUT,
  siteAt,
  type Address,
  type Sheet,
  type Site,
  type Street,
} from '../model/sheet.js';

// Each function here writes on a copy of a sheet, and asks no rule.

/** The sheet with a move written on it, whether or not the move is legal. */
export function withMove({ game, sheet }: Turn, move: Move): Sheet {
  let next = move.roundabout ? withRoundabout(sheet, move.roundabout) : sheet;
  if (move.kind === 'refusal') next = withRefusal(next);
  else {
    next = withHouse(next, move.at, move.number);
    if (move.use) next = withUse(next, move.use, move.at);
  }
  return withClaims(next, move.claims ?? [], game);
}

export function withRefusal(sheet: Sheet): Sheet {
  return { ...sheet, refusals: sheet.refusals + 1 };
}

export function withHouse(sheet: Sheet, at: Address, number: number): Sheet {
  return withSite(sheet, at, { kind: 'plain', number, used: false });
}

export function withRoundabout(sheet: Sheet, at: Address): Sheet {
  const fenced = withFence(withFence(sheet, at), { street: at.street, site: at.site + 1 });
  return withSite(fenced, at, ROUNDABOUT);
}

/** `house` is the turn's new house. */
export function withUse(sheet: Sheet, use: EffectUse, house: Address): Sheet {
  switch (use.effect) {
    case 'surveyor':
      return withFence(sheet, use.leftOf);
    case 'agent': {
      const agents = replaced(sheet.agents, use.size - 1, (sheet.agents[use.size - 1] ?? 0) + 1);
      return { ...sheet, agents };
    }
    case 'landscaper':
      return withStreet(sheet, house, (street) => ({ ...street, parks: street.parks + 1 }));
    case 'pool':
      return withStreet(sheet, house, (street) => ({
        ...street,
        pools: [...street.pools, house.site].sort((a, b) => a - b),
      }));
    case 'temp':
      return { ...sheet, temps: sheet.temps + 1 };
    case 'bis':
      return withSite(sheet, use.at, { kind: 'bis', number: use.number, used: false });
  }
}

export function withClaims(sheet: Sheet, claims: readonly Claim[], game: GameState): Sheet {
  return claims.reduce((next, { plan, houses }) => {
    const planScores = replaced(next.planScores, plan, scoreDue(game.plans[plan] as Plan));
    return houses.reduce(withUsed, { ...next, planScores });
  }, sheet);
}

function withUsed(sheet: Sheet, at: Address): Sheet {
  const house = siteAt(sheet, at);
  return isHouse(house) ? withSite(sheet, at, { ...house, used: true }) : sheet;
}

function withSite(sheet: Sheet, at: Address, site: Site): Sheet {
  return withStreet(sheet, at, (street) => ({
    ...street,
    sites: replaced(street.sites, at.site, site),
  }));
}

function withFence(sheet: Sheet, leftOf: Address): Sheet {
  return withStreet(sheet, leftOf, (street) => ({
    ...street,
    fences: replaced(street.fences, leftOf.site, true),
  }));
}

function withStreet(sheet: Sheet, { street }: Address, change: (old: Street) => Street): Sheet {
  const changed = change(sheet.streets[street] as Street);
  return { ...sheet, streets: replaced(sheet.streets, street, changed) };
}

/** `Array.prototype.with` is several times slower on a frozen array. */
function replaced<T>(items: readonly T[], index: number, item: T): T[] {
  const copy = [...items];
  copy[index] = item;
  return copy;
}
