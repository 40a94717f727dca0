// Each icon is centred on the origin, and about 20 units across.
import type { Effect } from '../../model/game-state.js';
import { BOLD, CENTRED, circle, INK, path, pen, rect, text } from './shapes.js';

export function tree(isGrown: boolean): string {
  const crown = 'M-4 5a5 5 0 0 1-2.5-8.5a6.5 6.5 0 0 1 13 0a5 5 0 0 1-2.5 8.5z';
  return (
    path('M0 5v5', pen(isGrown ? INK.fence : INK.plot, 2)) +
    path(crown, isGrown ? { fill: INK.park } : pen(INK.plot))
  );
}

export function pool(isBuilt: boolean): string {
  const basin = [-14, -6, 28, 12] as const;
  if (!isBuilt) return rect(basin, { rx: 5, ...pen(INK.waterEdge), 'stroke-dasharray': '2 3' });
  return (
    rect(basin, { rx: 5, fill: INK.water, stroke: INK.waterEdge }) +
    path('M-9 0q2.25-3 4.5 0t4.5 0t4.5 0t4.5 0', pen(INK.card, 1.3))
  );
}

export function roundabout(): string {
  return (
    circle([0, 0], 19, { fill: '#85837f' }) +
    circle([0, 0], 13.5, { ...pen(INK.card), 'stroke-dasharray': '3 4' }) +
    circle([0, 0], 8, { fill: INK.park, stroke: INK.card })
  );
}

export function tick(colour: string): string {
  return path('M-4 0l3 3l5-6', pen(colour, 2));
}

export const EFFECT_ICONS: Readonly<Record<Effect, string>> = {
  surveyor: path('M-7-8v16M0-8v16M7-8v16M-11-3h22M-11 3h22', pen(INK.fence, 2.2)),
  agent: path('M-10 7l7-8l4 4l9-10M4-7h6v6', pen(INK.used, 2.4)),
  landscaper: tree(true),
  pool: pool(true),
  temp: path('M-10 4a10 11 0 0 1 20 0h2v3h-24v-3z', { fill: '#e08a1e' }),
  bis:
    rect([-13, -8, 26, 16], { rx: 4, fill: INK.bis }) +
    text([0, 4], 'bis', { ...CENTRED, ...BOLD, fill: INK.card, 'font-size': 11 }),
};
