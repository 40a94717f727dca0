import {
  isHouse,
  isUsed,
  layoutOf,
  type Address,
  type Sheet,
  type Site,
  type Street,
} from '../model/sheet.js';
import type { EffectUse } from '../model/move.js';
import { placeOf, type Problem, type Report } from '../problem.js';
import { nameSite } from '../words.js';

/** One use of an effect, as a sheet shows it. */
export interface Mark {
  readonly use: EffectUse;
  readonly place: Pick<Problem, 'pointer' | 'site'>;
  /** For a park or a pool, the street that has it. */
  readonly street?: number;
}

/** What one sheet adds to another. */
export interface Changes {
  readonly houses: { readonly at: Address; readonly number: number }[];
  readonly roundabouts: Address[];
  readonly marks: Mark[];
  /** The houses that are newly used. */
  readonly spent: Address[];
}

/** What `after` adds to `before`. Whatever it takes away is reported, since nothing is undone. */
export function changesBetween(before: Sheet, after: Sheet, report: Report): Changes {
  const changes: Changes = { houses: [], roundabouts: [], marks: [], spent: [] };
  const tally = (was: number, is: number, mark: () => Mark): void => {
    for (let count = was; count < is; count++) changes.marks.push(mark());
    if (is >= was) return;
    const message = `a mark is never erased, but this count falls from ${was} to ${is}`;
    report({ code: 'mark-erased', ...mark().place, message });
  };

  after.streets.forEach((now, street) => {
    const old = before.streets[street] as Street;
    if (old === now) return;
    compareSites(old, now, street, changes, report);
    compareFences(old, now, street, changes, report);
    tally(old.parks, now.parks, () => ({
      use: { effect: 'landscaper' },
      place: { pointer: `/streets/${street}/parks` },
      street,
    }));
    layoutOf(street).poolSites.forEach((site, index) => {
      const [was, is] = [old.pools.includes(site), now.pools.includes(site)];
      if (was === is) return;
      const place = { pointer: `/streets/${street}/pools/${index}`, site: { street, site } };
      if (is) changes.marks.push({ use: { effect: 'pool' }, place, street });
      else report({ code: 'mark-erased', ...place, message: 'a pool is never removed' });
    });
  });
  after.agents.forEach((count, index) => {
    tally(before.agents[index] ?? 0, count, () => ({
      use: { effect: 'agent', size: index + 1 },
      place: { pointer: `/agents/${index}` },
    }));
  });
  tally(before.temps, after.temps, () => ({
    use: { effect: 'temp' },
    place: { pointer: '/temps' },
  }));
  return changes;
}

function compareSites(
  old: Street,
  now: Street,
  street: number,
  changes: Changes,
  report: Report,
): void {
  for (let site = 0; site < now.sites.length; site++) {
    const was = old.sites[site] as Site;
    const is = now.sites[site] as Site;
    if (was === is) continue;
    const at = { street, site };
    if (isUsed(is) && !isUsed(was)) changes.spent.push(at);
    if (was.kind === 'blank') {
      if (is.kind === 'plain') changes.houses.push({ at, number: is.number });
      if (is.kind === 'roundabout') changes.roundabouts.push(at);
      if (is.kind !== 'bis') continue;
      changes.marks.push({ use: { effect: 'bis', at, number: is.number }, place: placeOf(at) });
    } else if (was.kind !== is.kind || (isHouse(was) && isHouse(is) && was.number !== is.number)) {
      const message = `what is built stays, but ${nameSite(was)} has become ${nameSite(is)}`;
      report({ code: 'site-changed', ...placeOf(at), message });
    } else if (isUsed(was) && !isUsed(is)) {
      const message = 'a house that was used for a plan stays used';
      report({ code: 'use-cleared', ...placeOf(at, 'used'), message });
    }
  }
}

function compareFences(
  old: Street,
  now: Street,
  street: number,
  changes: Changes,
  report: Report,
): void {
  for (let site = 1; site < now.sites.length; site++) {
    if (old.fences[site] === now.fences[site]) continue;
    const place = placeOf({ street, site }, 'fence');
    // A roundabout's own fences are free.
    const isFree = [site - 1, site].some((side) => now.sites[side]?.kind === 'roundabout');
    if (old.fences[site]) {
      report({ code: 'fence-removed', ...place, message: 'a fence is never removed' });
    } else if (!isFree) {
      changes.marks.push({ use: { effect: 'surveyor', leftOf: { street, site } }, place });
    }
  }
}
