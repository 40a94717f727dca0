import type { Estate } from '../../rules/estates.js';
import type { SiteScene, StreetScene } from '../street-scene.js';
import { pool, roundabout, tick, tree } from './icons.js';
import { drawSteps, STEP } from './scoring.js';
import {
  badge,
  BOLD,
  CENTRED,
  glow,
  group,
  INK,
  path,
  pen,
  rect,
  RIGHT,
  SMALL,
  text,
  WIDTH,
  type Band,
} from './shapes.js';

/** The width of a site. */
const PITCH = 56;
const VERGE = 12;
/** How far down the street each thing is. */
const [POOL, ROOF, GROUND, KERB, BOTTOM] = [13, 26, 72, 92, 108];
const HEADING = 27;

export function drawStreet({ name, sites, estates, parks, mark }: StreetScene): Band {
  const length = sites.length * PITCH + 2 * VERGE;
  const each = (draw: (site: SiteScene, index: number) => string): string[] =>
    sites.map((site, index) => {
      const drawn = draw(site, index);
      return drawn && group([VERGE + index * PITCH, 0], [drawn]);
    });
  const block = [
    rect([0, 0, length, BOTTOM], { rx: 8, fill: INK.lawn }),
    path(`M0 ${KERB}h${length}v8q0 8-8 8H8q-8 0-8-8z`, { fill: INK.road }),
    ...each((site, index) => drawSite(site) + drawAddress(index)),
    ...estates.map(drawEstate),
    ...each(drawFence),
    group([length - VERGE, 0], [fence()]),
    ...each(drawBadges),
    mark.fault ? rect([0, 0, length, BOTTOM], { rx: 8, ...pen(INK.fault, 2) }) : '',
    badge([4, 4], mark.fault),
  ];
  const scale = Math.min(1, WIDTH / length);
  const right = Math.max(Math.min(length, WIDTH), WIDTH / 2);
  const parksAt = right - parks.steps.length * STEP;
  const trees = parks.steps
    .slice(1)
    .map((_, index) =>
      group(
        [(index + 1 - parks.steps.length) * 20 + 6, 10],
        [tree(index < (parks.current ?? 0))],
        0.9,
      ),
    );
  const svg = [
    text([2, 16], name, BOLD),
    group(
      [parksAt, 1],
      [
        text([-trees.length * 20 - 10, 14], parks.count, { ...SMALL, ...RIGHT }),
        ...trees,
        drawSteps(parks, INK.park),
      ],
    ),
    group([0, HEADING], block, scale),
  ];
  return { svg: svg.join(''), height: HEADING + Math.ceil(BOTTOM * scale) };
}

function drawSite(site: SiteScene): string {
  const middle = PITCH / 2;
  const water =
    site.pool &&
    glow([middle - 19, POOL - 10, 38, 19], site.pool.mark) +
      group([middle, POOL], [pool(site.pool.built)]);
  const building =
    site.kind === 'roundabout' ? group([middle, 51], [roundabout()]) : drawHouse(site);
  return glow([4, ROOF - 3, PITCH - 8, GROUND - ROOF + 7], site.mark) + (water ?? '') + building;
}

/** A house or its empty plot, in a site whose left edge is at 0. */
export function drawHouse({
  kind,
  label,
  used,
}: Pick<SiteScene, 'kind' | 'label' | 'used'>): string {
  const eaves = ROOF + 17;
  const size = label.length > 2 ? 14 : 19;
  const number = text([28, GROUND - 7.5], label, { ...CENTRED, ...BOLD, 'font-size': size });
  if (kind === 'blank') {
    const outline = `M10 ${GROUND}V${eaves}L28 ${ROOF + 2}L46 ${eaves}V${GROUND}z`;
    return path(outline, { ...pen(INK.plot), 'stroke-dasharray': '3 3' }) + number;
  }
  const colour = used ? INK.used : kind === 'bis' ? INK.bis : INK.roof;
  const wall = { fill: used ? INK.usedWall : INK.card, stroke: colour, 'stroke-width': 1.4 };
  const bis = { ...CENTRED, ...BOLD, 'font-size': 10, fill: INK.card };
  return [
    rect([10, eaves, 36, GROUND - eaves], wall),
    path(`M8 ${eaves}L28 ${ROOF}L48 ${eaves}z`, {
      fill: colour,
      stroke: colour,
      'stroke-width': 2,
    }),
    kind === 'bis' ? text([28, eaves - 2], 'bis', bis) : '',
    used && kind !== 'bis' ? group([28, eaves - 6], [tick(INK.card)]) : '',
    number,
  ].join('');
}

function drawAddress(index: number): string {
  return text([PITCH / 2, BOTTOM - 4.5], index, { ...SMALL, ...CENTRED });
}

function fence(): string {
  const posts = [0, 1, 2, 3, 4].map((post) => `M-3 ${ROOF + 8 + post * 12}h6`);
  return path(`M0 ${ROOF + 2}V${KERB - 4}${posts.join('')}`, pen(INK.fence, 3));
}

function drawFence({ fence: { built, mark } }: SiteScene): string {
  return glow([-6, ROOF - 3, 12, KERB - ROOF + 3], mark) + (built ? fence() : '');
}

function drawBadges(site: SiteScene): string {
  return (
    badge([12, ROOF + 2], site.mark.fault) +
    badge([0, KERB], site.fence.mark.fault) +
    badge([PITCH - 8, POOL - 6], site.pool?.mark.fault)
  );
}

function drawEstate({ start, size }: Estate): string {
  const [left, right] = [VERGE + start * PITCH + 10, VERGE + (start + size) * PITCH - 10];
  const [middle, level] = [(left + right) / 2, GROUND + 11];
  const label = size === 1 ? '1' : `estate of ${size}`;
  const half = size === 1 ? 7 : 34;
  const bracket = `M${left} ${level - 4}v4H${middle - half}M${middle + half} ${level}H${right}v-4`;
  return (
    path(bracket, pen(INK.park)) +
    text([middle, level + 3.5], label, { ...SMALL, ...CENTRED, fill: INK.park })
  );
}
