// The details of the selected cell.
import {
  HEADER,
  linkTo,
  type DiffLine,
  type Section,
  type Spot,
} from '../src/reports/html/data.js';
import { byId, element } from './dom.js';
import { panelAt } from './packs.js';
import { ALL, data, isProblem, markAt, rowAt, verdictAt } from './results.js';

const MOST_LINKS = 60;

export const inspector: HTMLElement = byId('inspector');
let latest: Spot | undefined;

export async function inspect(spot: Spot): Promise<void> {
  latest = spot;
  inspector.ariaBusy = 'true';
  const panel = await panelAt(spot).catch(() => ({
    facts: 'The details cannot be read: the file is damaged, or this browser is too old.',
    sections: [],
  }));
  if (latest !== spot) return;
  const isCase = spot.row !== HEADER && spot.column !== HEADER;
  const facts = element('span', {}, panel?.facts ?? '');
  const sections = (panel?.sections ?? []).map(section);
  inspector.replaceChildren(
    element('h2', {}, ...title(spot)),
    element('p', { class: 'facts' }, isCase && badge(spot, verdictAt(spot)), facts),
    element('div', { class: 'sections' }, ...sections, !isCase && failures(spot)),
  );
  inspector.scrollTop = 0;
  inspector.ariaBusy = 'false';
}

function title({ row, column }: Spot): (Node | string)[] {
  const [name, test = ''] = [rowAt(row).name, data.columns[column]];
  if (row === HEADER) return [test];
  if (column === HEADER || data.isSingle) return [name];
  const link = (spot: Spot, text: string): Node => element('a', { href: linkTo(spot) }, text);
  return [link({ row, column: HEADER }, name), ' on ', link({ row: HEADER, column }, test)];
}

function badge(spot: Spot, text: string): HTMLElement {
  const looks = { class: 'mark', 'data-mark': markAt(spot), 'aria-hidden': 'true' };
  return element('b', { class: 'badge' }, element('i', looks, markAt(spot)), text);
}

/** Links to the failures in a header's row or column. */
function failures({ row, column }: Spot): HTMLElement | false {
  const isTest = row === HEADER;
  const line = isTest
    ? ALL.rows.map((each) => ({ row: each, column }))
    : ALL.columns.map((each) => ({ row, column: each }));
  const failed = line.filter(isProblem);
  const links = failed.slice(0, MOST_LINKS).map((spot) => {
    const name = isTest ? rowAt(spot.row).name : (data.columns[spot.column] ?? '');
    return element('a', { href: linkTo(spot), title: verdictAt(spot) }, badge(spot, name));
  });
  const heading = element('h3', {}, `${isTest ? 'Failed by' : 'Cases failed:'} ${failed.length}`);
  const more = failed.length > MOST_LINKS && `and ${failed.length - MOST_LINKS} more`;
  const list = element('p', { class: 'links' }, ...links, more);
  return failed.length > 0 && element('section', {}, heading, list);
}

function section([kind, heading, text]: Section): HTMLElement {
  if (kind === 'message') return element('p', { class: 'message' }, text);
  const draw = { diff, picture, command, text: plainText, grade: plainText }[kind];
  return element('section', { class: kind }, element('h3', {}, heading), ...draw(text));
}

function plainText(text: string): Node[] {
  return [element('pre', {}, text)];
}

function diff(json: string): Node[] {
  const signs = { same: ' ', gap: ' ', missing: '−', extra: '+' };
  const lines = (JSON.parse(json) as DiffLine[]).map(({ kind, text }) =>
    element('span', { class: kind }, `${signs[kind]} ${text}\n`),
  );
  return [element('pre', {}, ...lines)];
}

/** As an image, a plugin's picture can run no script and restyle nothing. */
function picture(svg: string): Node[] {
  const named = /<svg[^>]*\sxmlns=/.test(svg)
    ? svg
    : svg.replace('<svg', '<svg xmlns="http://www.w3.org/2000/svg"');
  const src = `data:image/svg+xml,${encodeURIComponent(named.replace(/\p{Cs}/gu, '\uFFFD'))}`;
  return [element('img', { src, alt: 'The adapter’s picture of this case' })];
}

function command(line: string): Node[] {
  const text = element('pre', {}, line);
  const button = element('button', { type: 'button' }, 'Copy');
  button.onclick = async () => {
    // Where the clipboard is barred, the selection still lets the reader copy it.
    getSelection()?.selectAllChildren(text);
    await navigator.clipboard?.writeText(line).then(
      () => (button.textContent = 'Copied'),
      () => undefined,
    );
  };
  return [text, button];
}
