// The script of the HTML report: it holds the selection, and wires the controls to it.
import { HEADER, linkTo, spotOf, type Spot } from '../src/reports/html/data.js';
import { byId } from './dom.js';
import { drawGrid, grid, reveal, revealInWindow } from './grid.js';
import { inspect, inspector } from './inspector.js';
import { moved } from './keys.js';
import { ALL, data, exists, nextProblem, viewFor } from './results.js';

const ORDERS = ['name', 'lowest', 'highest'] as const;
const filter = byId<HTMLInputElement>('filter');
const order = byId<HTMLSelectElement>('order');
const failing = byId<HTMLInputElement>('failing');

let view = ALL;
let selected = data.start;

const redraw = (): void => drawGrid(view, selected);

function isInView({ row, column }: Spot): boolean {
  return [HEADER, ...view.rows].includes(row) && [HEADER, ...view.columns].includes(column);
}

function readControls(): void {
  const chosen = ORDERS[order.selectedIndex] ?? 'name';
  view = viewFor({ filter: filter.value, order: chosen, failingOnly: failing.checked });
  redraw();
}

function select(spot: Spot | undefined): void {
  if (spot === undefined || !exists(spot)) return;
  if (!isInView(spot)) {
    [filter.value, failing.checked] = ['', false];
    readControls();
  }
  selected = spot;
  reveal(view, spot);
  redraw();
  void inspect(spot);
}

function onControl(): void {
  readControls();
  grid.scrollTop = 0;
  const [row] = view.rows;
  if (row !== undefined && !isInView(selected)) select({ row, column: data.isSingle ? 0 : HEADER });
}

function onKey(event: KeyboardEvent): void {
  if (event.altKey || event.metaKey) return;
  const isInGrid = event.currentTarget === grid;
  const key = event.ctrlKey ? '' : event.key.toLowerCase();
  const move = isInGrid ? moved(view, selected, event) : undefined;
  if (move) select(view.rows.length > 0 ? move : undefined);
  else if (key === 'n' || key === 'p') select(nextProblem(view, selected, key === 'n' ? 1 : -1));
  else if (key === 'enter' && isInGrid) {
    history.replaceState(null, '', linkTo(selected));
    inspector.focus();
  } else if (key === 'escape') grid.focus();
  else return;
  if (isInGrid && key !== 'enter') revealInWindow();
  event.preventDefault();
}

function onClick(event: MouseEvent): void {
  const target = (event.target as Element).closest<HTMLElement>('a[href^="#at-"], [data-link]');
  const spot = spotOf(target?.dataset.link ?? target?.getAttribute('href') ?? '');
  if (spot === undefined || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  select(data.isSingle ? { ...spot, column: 0 } : spot);
  history.replaceState(null, '', linkTo(selected));
  grid.focus();
}

for (const control of [filter, order, failing]) control.addEventListener('input', onControl);
for (const part of [grid, inspector]) part.addEventListener('keydown', onKey);
document.addEventListener('click', onClick);
grid.addEventListener('scroll', redraw);
new ResizeObserver(redraw).observe(grid);
addEventListener('hashchange', () => select(spotOf(location.hash)));

readControls();
select([spotOf(location.hash), data.start].find((spot) => spot && exists(spot)));
