import { count, showControls } from '@proj/text';
import type { Stats } from './tally.js';

type Cell = string | number;

const OUTCOMES = [
  ['1-0', 'White won'],
  ['1/2-1/2', 'drawn'],
  ['0-1', 'Black won'],
  ['*', 'no result'],
] as const;

export function statsAsText({ games, badGames, results, plies, players, openings }: Stats): string {
  const bad = badGames > 0 ? `, and ${badGames} that could not be read` : '';
  const total = count(games, 'game') + bad;
  if (!plies) return `${total}\n`;
  const share = (part: number): string => `${((100 * part) / games).toFixed(1)}%`;
  const outcomes = OUTCOMES.map(([key, words]) => [results[key], share(results[key]), words]);
  const lengths = Object.entries(plies).map(([measure, value]) => `${measure} ${value}`);
  const playerRows = players.top.map((it) => [it.games, it.wins, it.draws, it.losses, it.name]);
  const openingRows = openings.top.map(({ games, results, eco, name }) => [
    games,
    results['1-0'],
    results['1/2-1/2'],
    results['0-1'],
    `${eco} ${name}`,
  ]);
  const sections = [
    [total, ...aligned(outcomes)],
    [`Half-moves a game: ${lengths.join(', ')}`],
    [count(players.count, 'player'), ...table(['games', 'won', 'drawn', 'lost', ''], playerRows)],
    [count(openings.count, 'opening'), ...table(['games', '1-0', 'drawn', '0-1', ''], openingRows)],
  ];
  return sections.map((lines) => `${lines.join('\n')}\n`).join('\n');
}

function table(heads: Cell[], rows: Cell[][]): string[] {
  return rows.length === 0 ? [] : aligned([heads, ...rows]);
}

/** Numbers are set to the right. The name comes last, where its width does not matter. */
function aligned(rows: Cell[][]): string[] {
  const widths = rows[0]!
    .slice(0, -1)
    .map((_, column) => rows.reduce((most, row) => Math.max(most, String(row[column]).length), 0));
  return rows.map((row) => {
    const cells = row.map((cell, column) => String(cell).padStart(widths[column] ?? 0));
    return showControls(`  ${cells.join('  ')}`).trimEnd();
  });
}
