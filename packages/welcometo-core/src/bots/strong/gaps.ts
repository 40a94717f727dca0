import { DECK } from '../../match/box.js';
import { HIGHEST_CARD } from '../../model/game-state.js';
import type { Site } from '../../model/sheet.js';
import { plainNeighbour } from '../../rules/street-rules.js';

/** A run of blank sites, and the lowest and highest card numbers that fit it. */
export interface Gap {
  readonly length: number;
  readonly low: number;
  readonly high: number;
}

const LONGEST = 12;
const MOST_DRAWS = 40;
const NUMBERS = HIGHEST_CARD + 2;

const CHANCES = Array.from(
  { length: NUMBERS },
  (_, number) => DECK.filter((card) => card.number === number).length / DECK.length,
);

const slot = (low: number, high: number): number => (low * NUMBERS + high) * (LONGEST + 1);

/** For each number of draws, the sites filled in each gap. */
const tables: Float32Array[] = [];

/** Works the tables out, once. It takes longer than a move does, so it is done beforehand. */
export function prepareGaps(): void {
  while (tables.length <= MOST_DRAWS + 1) {
    const later = tables.at(-1);
    tables.push(later ? withOneMoreDraw(later) : new Float32Array(slot(NUMBERS, 0)));
  }
}

/** The gap that holds a blank site, and the gap's first site. */
export function gapAround(sites: readonly Site[], site: number): Gap & { start: number } {
  let [start, end] = [site, site + 1];
  while (start > 0 && sites[start - 1]?.kind === 'blank') start--;
  while (end < sites.length && sites[end]?.kind === 'blank') end++;
  const low = (plainNeighbour(sites, start, -1) ?? 0) + 1;
  const high = (plainNeighbour(sites, end - 1, 1) ?? Infinity) - 1;
  return { start, length: end - start, low, high: Math.min(high, HIGHEST_CARD) };
}

/** How many of a gap's sites get a house, on average, if it is offered so many cards in turn. */
export function expectedFill({ length, low, high }: Gap, draws: number): number {
  if (low > high) return 0;
  const whole = Math.min(Math.floor(draws), MOST_DRAWS);
  const at = slot(low, high) + length;
  const below = (tables[whole] as Float32Array)[at] as number;
  const above = (tables[whole + 1] as Float32Array)[at] as number;
  return below + (above - below) * Math.min(draws - whole, 1);
}

/** Each card is passed over, or built on the site that leaves the best two gaps. */
function withOneMoreDraw(later: Float32Array): Float32Array {
  const table = new Float32Array(later.length);
  for (let low = 1; low <= HIGHEST_CARD; low++) {
    for (let high = low; high <= HIGHEST_CARD; high++) {
      for (let length = 1; length <= LONGEST; length++) {
        const passing = later[slot(low, high) + length] as number;
        let fill = passing;
        for (let number = low; number <= high; number++) {
          const building =
            1 + bestSplit(later, slot(low, number - 1), slot(number + 1, high), length);
          if (building > passing) fill += (CHANCES[number] as number) * (building - passing);
        }
        table[slot(low, high) + length] = fill;
      }
    }
  }
  return table;
}

function bestSplit(table: Float32Array, left: number, right: number, length: number): number {
  let best = 0;
  for (let site = 0; site < length; site++) {
    const fill = (table[left + site] as number) + (table[right + length - 1 - site] as number);
    if (fill > best) best = fill;
  }
  return best;
}
