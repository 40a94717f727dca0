import { escapeMarkup, showControls } from '@proj/text';
import { UNMARKED } from '../marks.js';
import type { Picture } from '../picture.js';
import { sceneOf, type Scene, type SheetScene } from '../scene.js';
import { drawCards } from './cards.js';
import { pool } from './icons.js';
import { drawScoring } from './scoring.js';
import {
  badge,
  BOLD,
  element,
  glow,
  group,
  INK,
  rect,
  SMALL,
  text,
  WIDTH,
  wrap,
  type Attributes,
  type Band,
} from './shapes.js';
import { drawHouse, drawStreet } from './street.js';

const MARGIN = 18;
const GAP = 10;
const LINE = 18;
/** A fault may quote a key of any length. */
const MOST_LINES = 4;

/** A picture as an `<svg>` element that needs no other file. */
export function drawSvg(picture: Picture): string {
  const scene = sceneOf(picture);
  const { caption, game, sheet, faults } = scene;
  const bands = [
    ...(caption === undefined ? [] : [paragraph(caption, 0, 92, { ...BOLD, 'font-size': 13 })]),
    ...(game ? [drawCards(game)] : []),
    ...(sheet ? [...sheet.streets.map(drawStreet), drawKey(sheet), drawScoring(sheet)] : []),
    ...faults.map(drawFault),
  ];
  let top = MARGIN;
  const placed = bands.map(({ svg, height }) => {
    top += height + GAP;
    return group([MARGIN, top - height - GAP], [svg]);
  });
  const [width, height] = [WIDTH + 2 * MARGIN, top - GAP + MARGIN];
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    role: 'img',
    fill: INK.text,
    'font-family': 'Helvetica, Arial, sans-serif',
    'font-size': 12,
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
  };
  const content = [
    element('title', {}, escapeMarkup(titleOf(scene))),
    rect([0, 0, width, height], { rx: 12, fill: INK.paper }),
    ...placed,
  ];
  return `${element('svg', attributes, `\n${content.join('\n')}\n`)}\n`;
}

function titleOf({ sheet, faults }: Scene): string {
  const subject = sheet ? 'A Welcome To sheet' : 'A Welcome To game state';
  if (faults.length > 0) return `${subject}, with its faults marked`;
  return sheet?.total === undefined ? subject : `${subject} that scores ${sheet.total}`;
}

function paragraph(content: string, x: number, columns: number, style: Attributes): Band {
  const lines = wrap(showControls(content), columns);
  const shown = lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES - 1), '…'] : lines;
  const svg = shown.map((line, index) => text([x, 12 + index * LINE], line, style));
  return { svg: svg.join(''), height: shown.length * LINE - 4 };
}

function drawFault(fault: string, index: number): Band {
  const { svg, height } = paragraph(fault, 26, 104, {});
  return { svg: badge([10, 8], index + 1) + svg, height };
}

function drawKey({ isCompared }: SheetScene): Band {
  const house = (kind: 'plain' | 'bis', used: boolean): string =>
    group([-1, -10], [drawHouse({ kind, used, label: '' })], 0.36);
  const entries = [
    [house('plain', false), 'house', 72],
    [house('bis', false), 'bis', 58],
    [house('plain', true), 'used for a plan', 116],
    [group([8, 9], [pool(true)], 0.7), 'pool', 66],
    [group([8, 9], [pool(false)], 0.7), 'pool site', 84],
    ...(isCompared
      ? [[glow([2, 2, 14, 14], { ...UNMARKED, changed: true }), 'changed', 0] as const]
      : []),
  ] as const;
  let x = 2;
  const svg = entries.map(([icon, name, width]) => {
    x += width;
    return group([x - width, 0], [icon, text([23, 13], name, SMALL)]);
  });
  return { svg: svg.join(''), height: 16 };
}
