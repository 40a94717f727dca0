// A picture uses no id, class or style sheet, so that any number of them can share a web page.
import { escapeMarkup } from '@proj/text';
import type { Mark } from '../marks.js';

export const INK = {
  paper: '#fdfaf3',
  card: '#ffffff',
  rule: '#ddd5c4',
  text: '#2b2a33',
  faint: '#6f6a60',
  lawn: '#e0eed0',
  plot: '#a3bb8c',
  park: '#3c7d3f',
  road: '#e4e1dc',
  roof: '#3f5f86',
  bis: '#2a8a86',
  used: '#7a4fa8',
  usedWall: '#eadff7',
  fence: '#7a5230',
  water: '#47b1e6',
  waterEdge: '#1d79ab',
  changed: '#c98600',
  changedGlow: '#ffe27a',
  fault: '#d1242f',
  faultGlow: '#ffd3d1',
};

/** The width of everything between the page's margins. */
export const WIDTH = 696;

/** A band of the page, drawn from its own top left corner. */
export interface Band {
  readonly svg: string;
  readonly height: number;
}

export type Point = readonly [x: number, y: number];
export type Box = readonly [x: number, y: number, width: number, height: number];
export type Attributes = Readonly<Record<string, string | number>>;

export const CENTRED = { 'text-anchor': 'middle' };
export const RIGHT = { 'text-anchor': 'end' };
export const BOLD = { 'font-weight': 700 };
export const SMALL: Attributes = { 'font-size': 10, fill: INK.faint };

export function element(name: string, attributes: Attributes, content: string = ''): string {
  const list = Object.entries(attributes).map(([key, value]) => ` ${key}="${value}"`);
  return `<${name}${list.join('')}${content ? `>${content}</${name}>` : '/>'}`;
}

export function group([x, y]: Point, parts: readonly string[], scale: number = 1): string {
  const transform = `translate(${x} ${y})${scale === 1 ? '' : ` scale(${scale.toFixed(3)})`}`;
  return element('g', { transform }, parts.join(''));
}

export function text([x, y]: Point, content: string | number, attributes: Attributes = {}): string {
  if (content === '') return '';
  return element('text', { x, y, ...attributes }, escapeMarkup(String(content)));
}

export function rect([x, y, width, height]: Box, attributes: Attributes): string {
  return element('rect', { x, y, width, height, ...attributes });
}

export function circle([cx, cy]: Point, r: number, attributes: Attributes): string {
  return element('circle', { cx, cy, r, ...attributes });
}

export function path(d: string, attributes: Attributes): string {
  return element('path', { d, ...attributes });
}

/** The attributes of an unfilled line. */
export function pen(stroke: string, width: number = 1): Attributes {
  return { fill: 'none', stroke, 'stroke-width': width };
}

/** What goes behind a part that has changed or is at fault. */
export function glow(box: Box, { changed, fault }: Mark): string {
  if (!changed && !fault) return '';
  const [fill, stroke] = fault ? [INK.faultGlow, INK.fault] : [INK.changedGlow, INK.changed];
  return rect(box, { rx: 5, fill, stroke, 'stroke-width': fault ? 2 : 1.2 });
}

/** A fault's number, to go on top of all else. */
export function badge([x, y]: Point, fault: number | undefined): string {
  if (!fault) return '';
  const digits = { ...CENTRED, ...BOLD, fill: INK.card, 'font-size': fault > 9 ? 9 : 11 };
  return (
    circle([x, y], 8.5, { fill: INK.fault, stroke: INK.card }) + text([x, y + 4], fault, digits)
  );
}

/** A part with its glow behind it, and its badge on the top right corner. */
export function marked(box: Box, mark: Mark, part: string): string {
  return glow(box, mark) + part + badge([box[0] + box[2], box[1]], mark.fault);
}

/** Breaks a text at spaces, or inside a word that is longer than a line. */
export function wrap(content: string, columns: number): string[] {
  const line = new RegExp(`\\S.{0,${columns - 1}}(?=\\s|$)|\\S{${columns}}`, 'gu');
  return content.match(line) ?? [];
}
