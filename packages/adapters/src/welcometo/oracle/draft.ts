import {
  isHouse,
  type Address,
  type GameState,
  type House,
  type Sheet,
  type Site,
} from '@proj/welcometo-core';
import { addressesWhere, siteAt } from '@proj/welcometo-core/steps';

/** A model that may be written on, and need not keep the rules. */
export type Draft<T> = T extends object ? { -readonly [K in keyof T]: Draft<T[K]> } : T;
export type DraftSheet = Draft<Sheet>;
export type DraftStreet = DraftSheet['streets'][number];
export type DraftGame = Draft<GameState>;

export function draftOf<T>(model: T): Draft<T> {
  return structuredClone(model) as Draft<T>;
}

export function streetOf(sheet: DraftSheet, { street }: Pick<Address, 'street'>): DraftStreet {
  return sheet.streets[street] as DraftStreet;
}

export function put(sheet: DraftSheet, at: Address, site: Site): void {
  streetOf(sheet, at).sites[at.site] = site;
}

export function markUsed(
  sheet: DraftSheet,
  houses: readonly Address[],
  used: boolean = true,
): void {
  for (const at of houses) {
    const house = siteAt(sheet, at);
    if (isHouse(house)) put(sheet, at, { ...house, used });
  }
}

export function sitesOf(sheet: Sheet, ...kinds: Site['kind'][]): Address[] {
  return addressesWhere(sheet, ({ kind }) => kinds.includes(kind));
}

export const plain = (number: number): House => ({ kind: 'plain', number, used: false });
export const bis = (number: number): House => ({ kind: 'bis', number, used: false });
export const isUsed = (site: Site | undefined): boolean => isHouse(site) && site.used;
export const beside = (at: Address, step: number): Address => ({ ...at, site: at.site + step });
