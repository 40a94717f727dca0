import { isHouse, isUsed, layoutOf, type Sheet, type Site, type Street } from '../model/sheet.js';
import { estatesOf, type Estate } from '../rules/estates.js';
import { POINTS } from '../rules/score.js';
import { nameSite } from '../words.js';
import type { Mark, Marker } from './marks.js';
import { digits, track, type Track } from './tracks.js';

/** A fence or a pool, or the place for one. */
export interface Fixture {
  readonly built: boolean;
  readonly mark: Mark;
}

export interface SiteScene {
  readonly kind: Site['kind'];
  /** The house's number, or nothing. */
  readonly label: string;
  readonly used: boolean;
  readonly mark: Mark;
  /** On its left. */
  readonly fence: Fixture;
  readonly pool: Fixture | undefined;
}

export interface StreetScene {
  readonly name: string;
  readonly sites: readonly SiteScene[];
  readonly estates: readonly Estate[];
  readonly parks: Track;
  readonly mark: Mark;
}

/** Only an invalid street is longer, and its fault says how long. */
const MOST_SITES = 16;

export function streetScenes(sheet: Sheet, before: Sheet, marker: Marker): StreetScene[] {
  const estates = estatesOf(sheet);
  return sheet.streets.map((now, street) => {
    const old = before.streets[street] as Street;
    const sites = now.sites.slice(0, MOST_SITES).map((site, at): SiteScene => {
      const was = old.sites[at] ?? site;
      const changed = nameSite(was) !== nameSite(site) || isUsed(was) !== isUsed(site);
      const mark = marker(`site ${street} ${at}`, changed);
      const [hasFence, hasPool] = [now.fences[at] === true, now.pools.includes(at)];
      const pool = layoutOf(street).poolSites.indexOf(at);
      const poolMark = marker(`pool ${street} ${pool}`, hasPool !== old.pools.includes(at));
      return {
        kind: site.kind,
        label: mark.unread ? '?' : isHouse(site) ? digits(site.number) : '',
        used: isUsed(site),
        mark,
        fence: {
          built: hasFence,
          mark: marker(`fence ${street} ${at}`, hasFence !== old.fences[at]),
        },
        pool: pool < 0 ? undefined : { built: hasPool, mark: poolMark },
      };
    });
    const parksMark = marker(`parks ${street}`, now.parks !== old.parks);
    return {
      name: `Street ${street}`,
      sites,
      estates: estates.filter((e) => e.street === street && e.start + e.size <= MOST_SITES),
      parks: track(['Parks', 'park'], POINTS.parks[street] ?? [], now.parks, parksMark),
      mark: marker(`street ${street}`),
    };
  });
}
