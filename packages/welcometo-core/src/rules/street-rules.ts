import {
  countSites,
  isHouse,
  layoutOf,
  LIMITS,
  type House,
  type Site,
  type Street,
} from '../model/sheet.js';
import { placeOf, type Report } from '../problem.js';
import { counted, nameNumber, nameSite } from '../words.js';

/** Every rule that looks at one street alone. `index` says which street it is. */
export function checkStreet(street: Street, index: number, report: Report): void {
  hasItsSites(street, index, report);
  numbersAreInRange(street, index, report);
  numbersRise(street, index, report);
  bisHousesAreJoined(street, index, report);
  roundaboutsAreFenced(street, index, report);
  poolsHaveHouses(street, index, report);
  parksAreEarned(street, index, report);
}

/**
 * The number of the nearest plain house on one side of a site, or undefined if a roundabout or the
 * street's end comes first. The order of houses is stated in these terms alone.
 */
export function plainNeighbour(
  sites: readonly Site[],
  from: number,
  step: -1 | 1,
): number | undefined {
  for (let at = from + step; at >= 0 && at < sites.length; at += step) {
    const site = sites[at] as Site;
    if (site.kind === 'plain') return site.number;
    if (site.kind === 'roundabout') break;
  }
  return undefined;
}

function isInOrder(left: number | undefined, right: number | undefined): boolean {
  return left === undefined || right === undefined || left < right;
}

/** Whether a plain house of this number may be built on a site. */
export function fits({ sites }: Street, site: number, number: number): boolean {
  return (
    sites[site]?.kind === 'blank' &&
    isInOrder(plainNeighbour(sites, site, -1), number) &&
    isInOrder(number, plainNeighbour(sites, site, 1))
  );
}

function hasItsSites({ sites }: Street, street: number, report: Report): void {
  const due = layoutOf(street).sites;
  if (sites.length === due) return;
  report({
    code: 'street-length',
    pointer: `/streets/${street}/homes`,
    message: `street ${street} has ${due} sites, not ${sites.length}`,
    hint: `the first site takes two items, so this array needs ${due + 1}`,
  });
}

function numbersAreInRange({ sites }: Street, street: number, report: Report): void {
  for (let site = 0; site < sites.length; site++) {
    const house = sites[site];
    if (!isHouse(house) || (house.number >= 0 && house.number <= LIMITS.houseNumber)) continue;
    const message = `a house number is 0 to ${LIMITS.houseNumber}, not ${nameNumber(house.number)}`;
    report({ code: 'house-number', ...placeOf({ street, site }), message });
  }
}

function numbersRise({ sites }: Street, street: number, report: Report): void {
  for (let site = 1; site < sites.length; site++) {
    const house = sites[site] as Site;
    if (house.kind !== 'plain') continue;
    const left = plainNeighbour(sites, site, -1);
    if (isInOrder(left, house.number)) continue;
    const pair = `${nameSite(house)} comes after ${nameNumber(left ?? 0)}`;
    const message = `house numbers must rise from left to right, but ${pair}`;
    report({ code: 'house-order', ...placeOf({ street, site }), message });
  }
}

/** A run of neighbours with one number holds a plain house, and no fence. */
function bisHousesAreJoined({ sites, fences }: Street, street: number, report: Report): void {
  for (let start = 0, end = 1; start < sites.length; start = end++) {
    const first = sites[start];
    if (!isHouse(first)) continue;
    let hasPlain = first.kind === 'plain';
    for (; isHouse(sites[end]) && (sites[end] as House).number === first.number; end++) {
      const isPlain = sites[end]?.kind === 'plain';
      hasPlain ||= isPlain;
      // Two plain houses of one number are out of order, fence or none.
      if (!fences[end] || (isPlain && sites[end - 1]?.kind === 'plain')) continue;
      const message = `a fence parts two houses numbered ${nameNumber(first.number)}`;
      report({ code: 'fenced-bis', ...placeOf({ street, site: end }, 'fence'), message });
    }
    if (hasPlain) continue;
    const message = `${nameSite(first)} is not joined to a plain house of that number`;
    report({ code: 'lone-bis', ...placeOf({ street, site: start }), message });
  }
}

function roundaboutsAreFenced({ sites, fences }: Street, street: number, report: Report): void {
  for (let gap = 1; gap < sites.length; gap++) {
    if (fences[gap]) continue;
    if (sites[gap - 1]?.kind !== 'roundabout' && sites[gap]?.kind !== 'roundabout') continue;
    const message = 'a roundabout needs a fence on both sides';
    report({ code: 'unfenced-roundabout', ...placeOf({ street, site: gap }, 'fence'), message });
  }
}

function poolsHaveHouses({ sites, pools }: Street, street: number, report: Report): void {
  for (const site of pools) {
    const held = sites[site];
    if (held?.kind === 'plain') continue;
    report({
      code: 'pool-without-house',
      pointer: `/streets/${street}/pools/${layoutOf(street).poolSites.indexOf(site)}`,
      site: { street, site },
      message: `this pool needs a plain house on site ${site}${held ? `, not ${nameSite(held)}` : ''}`,
    });
  }
}

function parksAreEarned(street: Street, index: number, report: Report): void {
  const { parks } = street;
  if (parks === 0) return;
  const [most, houses] = [layoutOf(index).mostParks, countSites(street, 'plain')];
  if (parks > most) {
    const message = `street ${index} has at most ${most} parks, not ${nameNumber(parks)}`;
    report({ code: 'park-limit', pointer: `/streets/${index}/parks`, message });
  }
  if (parks > houses) {
    const has = `${counted(houses, 'plain house')} for ${counted(parks, 'park')}`;
    const message = `each park comes with a plain house, but street ${index} has ${has}`;
    report({ code: 'parks-without-houses', pointer: `/streets/${index}/parks`, message });
  }
}
