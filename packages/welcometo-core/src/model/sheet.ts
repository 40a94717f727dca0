/** The base game, or the advanced variant with its roundabouts and named city plans. */
export type Variant = 'base' | 'advanced';

/** A whole number with no upper limit. It is a `bigint` only where a `number` would round it. */
export type Natural = number | bigint;

/** A numbered house: a plain one, or a bis that repeats its neighbour's number. */
export interface House {
  readonly kind: 'plain' | 'bis';
  readonly number: number;
  /** Whether it has been spent on a city plan. */
  readonly used: boolean;
}

/** What stands on one site of a street. */
export type Site = House | { readonly kind: 'blank' } | { readonly kind: 'roundabout' };

/** One row of the sheet. */
export interface Street {
  readonly sites: readonly Site[];
  /** `fences[i]` is on the left of site `i`. There is one more than sites, and both ends are true. */
  readonly fences: readonly boolean[];
  readonly parks: number;
  /** The sites whose pools are built, from left to right. */
  readonly pools: readonly number[];
}

/** One player's sheet, which the course calls a player state. */
export interface Sheet {
  readonly streets: readonly Street[];
  /** `agents[i]` is how often estates of size `i + 1` have been improved. */
  readonly agents: readonly number[];
  /** The points taken for each of the game's plans, in the order of `GameState.plans`. */
  readonly planScores: readonly (Natural | null)[];
  readonly temps: number;
  readonly refusals: number;
}

/** A site of a sheet. Both count from 0. */
export interface Address {
  readonly street: number;
  readonly site: number;
}

/** What is printed on one street of the sheet. */
export interface StreetLayout {
  readonly sites: number;
  readonly mostParks: number;
  readonly poolSites: readonly number[];
}

/** The three streets, from the top. */
export const STREETS: readonly StreetLayout[] = [
  { sites: 10, mostParks: 3, poolSites: [2, 6, 7] },
  { sites: 11, mostParks: 4, poolSites: [0, 3, 7] },
  { sites: 12, mostParks: 5, poolSites: [1, 6, 10] },
];

/** The most that a sheet holds of each thing. `agents` goes by estate size, from 1. */
export const LIMITS: {
  readonly houseNumber: number;
  readonly temps: number;
  readonly refusals: number;
  readonly roundabouts: number;
  readonly agents: readonly number[];
} = { houseNumber: 17, temps: 11, refusals: 3, roundabouts: 2, agents: [1, 2, 3, 4, 4, 4] };

export const BLANK: Site = Object.freeze({ kind: 'blank' });
export const ROUNDABOUT: Site = Object.freeze({ kind: 'roundabout' });

/** The sheet that every player starts with. */
export const EMPTY_SHEET: Sheet = freezeSheet({
  streets: STREETS.map(({ sites }) => ({
    sites: Array.from({ length: sites }, () => BLANK),
    fences: Array.from({ length: sites + 1 }, (_, gap) => gap === 0 || gap === sites),
    parks: 0,
    pools: [],
  })),
  agents: LIMITS.agents.map(() => 0),
  planScores: [null, null, null],
  temps: 0,
  refusals: 0,
});

/** Whether a site holds a numbered house, plain or bis. */
export function isHouse(site: Site | undefined): site is House {
  return site?.kind === 'plain' || site?.kind === 'bis';
}

export function isUsed(site: Site | undefined): boolean {
  return isHouse(site) && site.used;
}

/** What stands at an address, or undefined if the sheet has no such site. */
export function siteAt(sheet: Sheet, { street, site }: Address): Site | undefined {
  return sheet.streets[street]?.sites[site];
}

export function layoutOf(street: number): StreetLayout {
  return STREETS[street] as StreetLayout;
}

// The hot loops of this package go by index: iterators and callbacks are slow on frozen arrays.

export function countSites({ sites }: Street, kind: Site['kind']): number {
  let count = 0;
  for (let site = 0; site < sites.length; site++) if (sites[site]?.kind === kind) count++;
  return count;
}

/** The addresses of the sites of one kind, in reading order. */
export function addressesOf(sheet: Sheet, kind: Site['kind']): Address[] {
  return addressesWhere(sheet, (site) => site.kind === kind);
}

/** The addresses of the sites that pass a test, in reading order. */
export function addressesWhere({ streets }: Sheet, isWanted: (site: Site) => boolean): Address[] {
  const found: Address[] = [];
  for (let street = 0; street < streets.length; street++) {
    const { sites } = streets[street] as Street;
    for (let site = 0; site < sites.length; site++) {
      if (isWanted(sites[site] as Site)) found.push({ street, site });
    }
  }
  return found;
}

export function freezeSheet(sheet: Sheet): Sheet {
  for (const street of sheet.streets) {
    if (Object.isFrozen(street)) continue;
    for (const site of street.sites) if (isHouse(site)) Object.freeze(site);
    Object.freeze(street.sites);
    Object.freeze(street.fences);
    Object.freeze(street.pools);
    Object.freeze(street);
  }
  Object.freeze(sheet.streets);
  Object.freeze(sheet.agents);
  Object.freeze(sheet.planScores);
  return Object.freeze(sheet);
}
