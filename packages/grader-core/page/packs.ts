import { numberOf, type Pack, type Panel, type Spot } from '../src/reports/html/data.js';
import { data } from './results.js';

/** The packs come after this script. */
const parsed = new Promise((resolve) => addEventListener('DOMContentLoaded', resolve));
let latest: { readonly holder: HTMLScriptElement; readonly pack: Promise<Pack> } | undefined;

export async function panelAt(spot: Spot): Promise<Panel | undefined> {
  await parsed;
  const number = numberOf(spot, data.rows.length);
  const holders = document.querySelectorAll<HTMLScriptElement>('script[data-last]');
  const holder = [...holders].find(({ dataset }) => number <= Number(dataset.last));
  if (holder === undefined) return undefined;
  if (latest?.holder !== holder) latest = { holder, pack: unpack(holder) };
  const { texts, panels } = await latest.pack;
  const panel = panels[number];
  if (panel === undefined) return undefined;
  const { facts, sections } = panel;
  return { facts, sections: sections.map(([kind, title, at]) => [kind, title, texts[at] ?? '']) };
}

async function unpack({ type, text }: HTMLScriptElement): Promise<Pack> {
  if (type === 'application/json') return JSON.parse(text) as Pack;
  const bytes = Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
  return (await new Response(stream).json()) as Pack;
}
