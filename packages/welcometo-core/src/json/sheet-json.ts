import { requireSheetType } from '../contracts.js';
import {
  BLANK,
  freezeSheet,
  isHouse,
  isUsed,
  layoutOf,
  ROUNDABOUT,
  type Sheet,
  type Site,
  type Street,
} from '../model/sheet.js';
import { placeOf, type Report } from '../problem.js';
import { nameSite } from '../words.js';
import { countOf, naturalOf, type Document } from './document.js';

type HouseJson = number | 'blank' | 'roundabout' | readonly [number, 'bis'];
type TripleJson = readonly [fence: boolean, house: HouseJson, used: boolean];

interface StreetJson {
  readonly homes: readonly [HouseJson, boolean, ...TripleJson[]];
  readonly parks: number;
  readonly pools: readonly boolean[];
}

/** What the player state's schema accepts. */
export interface SheetJson {
  readonly agents: readonly number[];
  readonly 'city-plan-score': readonly (number | 'blank')[];
  readonly refusals: number;
  readonly streets: readonly StreetJson[];
  readonly temps: number;
}

export function sheetFromJson(json: SheetJson, document: Document, report: Report): Sheet {
  return freezeSheet({
    streets: json.streets.map((street, index) => streetFromJson(street, index, document, report)),
    agents: json.agents.map((count) => countOf(count, document)),
    planScores: json['city-plan-score'].map((points) =>
      points === 'blank' ? null : naturalOf(points, document),
    ),
    temps: countOf(json.temps, document),
    refusals: countOf(json.refusals, document),
  });
}

function streetFromJson(
  { homes, parks, pools }: StreetJson,
  street: number,
  document: Document,
  report: Report,
): Street {
  const sites: Site[] = [];
  const fences: boolean[] = [];
  const add = (fence: boolean, house: HouseJson, used: boolean): void => {
    const site = siteFromJson(house, used, document);
    // The model cannot say this, so it is the one rule that is checked here.
    if (used && !isHouse(site)) {
      const message = `only a house can be used for a plan, not ${nameSite(site)}`;
      const place = placeOf({ street, site: sites.length }, 'used');
      report({ code: 'used-without-house', ...place, message });
    }
    sites.push(site);
    fences.push(fence);
  };
  add(true, homes[0], homes[1]);
  for (let at = 2; at < homes.length; at++) {
    const triple = homes[at] as TripleJson;
    add(triple[0], triple[1], triple[2]);
  }
  fences.push(true);
  const built = layoutOf(street).poolSites.filter((_, index) => pools[index]);
  return { sites, fences, parks: countOf(parks, document), pools: built };
}

function siteFromJson(house: HouseJson, used: boolean, document: Document): Site {
  if (typeof house === 'number') return { kind: 'plain', number: countOf(house, document), used };
  if (typeof house === 'string') return house === 'blank' ? BLANK : ROUNDABOUT;
  return { kind: 'bis', number: countOf(house[0], document), used };
}

/** A sheet as the course's JSON: one compact line with sorted keys. It need not be a valid one. */
export function formatPlayerState(sheet: Sheet): string {
  requireSheetType(sheet);
  const { agents, planScores, refusals, streets, temps } = sheet;
  // By hand, since `JSON.stringify` cannot write a bigint.
  const scores = planScores.map((points) => points ?? '"blank"').join();
  const rows = JSON.stringify(streets.map(streetToJson));
  return `{"agents":[${agents.join()}],"city-plan-score":[${scores}],"refusals":${refusals},"streets":${rows},"temps":${temps}}`;
}

function streetToJson({ sites, fences, parks, pools }: Street, index: number): object {
  const [first = [], ...rest] = sites.map((site, at) => [
    fences[at],
    siteToJson(site),
    isUsed(site),
  ]);
  return {
    homes: [...first.slice(1), ...rest],
    parks,
    pools: layoutOf(index).poolSites.map((site) => pools.includes(site)),
  };
}

function siteToJson(site: Site): HouseJson {
  if (!isHouse(site)) return site.kind;
  return site.kind === 'bis' ? [site.number, 'bis'] : site.number;
}
