import type { SheetScene } from '../scene.js';
import type { Track } from '../tracks.js';
import {
  BOLD,
  CENTRED,
  group,
  INK,
  marked,
  path,
  pen,
  rect,
  RIGHT,
  SMALL,
  text,
  WIDTH,
  type Band,
} from './shapes.js';

/** The width of a box of a track. */
export const STEP = 22;
const ROW = 29;
const PADDING = 12;
const LEFT = { x: PADDING, name: 86, width: 400 };
const RIGHT_HAND = { x: 436, name: 80, width: WIDTH - 436 - PADDING };

type Column = typeof LEFT;

/** A track's boxes: those passed are shaded, and the one that counts is filled. */
export function drawSteps({ steps, current = -1, times, mark }: Track, colour: string): string {
  const boxes = steps.map((step, index) => {
    const [x, counts] = [index * STEP, index === current];
    const fill = counts ? colour : index < current ? INK.road : INK.card;
    const ink = counts ? { ...BOLD, fill: INK.card } : {};
    const size = { 'font-size': step < -9 ? 9 : 10 };
    return (
      rect([x + 1, 0, STEP - 2, 19], { rx: 4, fill, stroke: counts ? colour : INK.rule }) +
      text([x + STEP / 2, 13], signed(step), { ...SMALL, ...CENTRED, ...ink, ...size })
    );
  });
  const width = steps.length * STEP;
  const remark = text([width + 5, 14], times ? `× ${times}` : '', { 'font-size': 11 });
  return marked([-2, -3, width + 4, 25], mark, boxes.join('')) + remark;
}

export function drawScoring({ tracks, total }: SheetScene): Band {
  const slots = tracks.plans.map(({ label, mark }, index) => {
    const x = index * 2 * STEP + 1;
    const box = rect([x, 0, 36, 19], {
      rx: 4,
      fill: label ? INK.used : INK.card,
      stroke: INK.rule,
    });
    const points = text([x + 18, 14], label, { ...CENTRED, ...BOLD, fill: INK.card });
    return marked([x - 3, -3, 42, 25], mark, box + points);
  });
  const trackRow = (column: Column, track: Track): string =>
    row(column, track, drawSteps(track, INK.roof), track.points);
  const left = [
    row(LEFT, { name: 'City plans' }, slots.join(''), tracks.planPoints),
    row(LEFT, { name: 'Parks' }, text([2, 14], tracks.parks.join(' + ')), tracks.parkPoints),
    ...tracks.counters.map((track) => trackRow(LEFT, track)),
  ];
  const right = tracks.estates.map((track) => trackRow(RIGHT_HAND, track));
  const totalAt = PADDING + right.length * ROW;
  const rows = Math.max(left.length, right.length + (total === undefined ? 0 : 1));
  const height = rows * ROW + 2 * PADDING - 6;
  const stack = (column: Column, lines: string[]): string[] =>
    lines.map((line, index) => group([column.x, PADDING + index * ROW], [line]));
  const svg = [
    rect([0, 0, WIDTH, height], { rx: 8, fill: INK.card, stroke: INK.rule }),
    path(`M${RIGHT_HAND.x - PADDING} ${PADDING}V${height - PADDING}`, pen(INK.rule)),
    ...stack(LEFT, left),
    ...stack(RIGHT_HAND, right),
    total === undefined ? '' : group([RIGHT_HAND.x, totalAt], drawTotal(total)),
  ];
  return { svg: svg.join(''), height };
}

function drawTotal(total: string): string[] {
  return [
    path(`M0 0h${RIGHT_HAND.width}`, pen(INK.text)),
    text([0, 20], 'Total', { ...BOLD, 'font-size': 14 }),
    text([RIGHT_HAND.width, 21], signed(total), { ...BOLD, ...RIGHT, 'font-size': 18 }),
  ];
}

function row(
  column: Column,
  { name, count }: { name: string; count?: string },
  middle: string,
  points?: number | string,
): string {
  return (
    text([0, count ? 8 : 14], name) +
    text([0, 19], count ?? '', SMALL) +
    group([column.name, 0], [middle]) +
    text([column.width, 14], signed(points ?? ''), { ...BOLD, ...RIGHT })
  );
}

function signed(points: number | string): string {
  return String(points).replace('-', '−');
}
