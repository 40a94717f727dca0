import { isHouse, type Address, type Sheet, type Street } from '../model/sheet.js';

/** A stretch from one fence to the next with a house on every site. */
export interface Estate {
  readonly street: number;
  /** Its leftmost site. */
  readonly start: number;
  readonly size: number;
}

/** Every estate of a sheet, of any size and whether or not it is used, in reading order. */
export function estatesOf(sheet: Sheet): Estate[] {
  const estates: Estate[] = [];
  for (let street = 0; street < sheet.streets.length; street++) {
    const { sites, fences } = sheet.streets[street] as Street;
    let start = 0;
    let isFull = true;
    for (let site = 0; site < sites.length; site++) {
      isFull &&= isHouse(sites[site]);
      if (!fences[site + 1]) continue;
      if (isFull) estates.push({ street, start, size: site + 1 - start });
      start = site + 1;
      isFull = true;
    }
  }
  return estates;
}

/** An estate's sites, from left to right. */
export function housesOf({ street, start, size }: Estate): Address[] {
  const houses: Address[] = [];
  for (let site = start; site < start + size; site++) houses.push({ street, site });
  return houses;
}

export function covers({ street, start, size }: Estate, at: Address): boolean {
  return at.street === street && at.site >= start && at.site < start + size;
}
