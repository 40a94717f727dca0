import { parseGames } from '@proj/pgn-core';
import { runInMemory } from '@proj/program';
import { expect, test } from 'vitest';
import { main } from '../../main.js';

const GAMES = `[Event "najdorf"] [ECO "A00"] [Variation "stale"]
1. Nf3 c5 2. e4 d6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 a6 *
[Event "grunfeld"] 1. d4 Nf6 2. c4 g6 3. Nc3 d5 *
[Event "gambit"] 1. e4 e5 2. f4 *
[Event "empty"] [ECO "B90"] *
`;
const pgn = (...args) => runInMemory(main, ['pgn', ...args], { input: GAMES });
const tagsOf = ({ stdout }, name) => parseGames(stdout).map(({ tags }) => tags.get(name));

test.each([
  [['--eco', 'B90'], ['najdorf']],
  [['--eco', 'd'], ['grunfeld']],
  [
    ['--eco', 'B9-C30'],
    ['najdorf', 'gambit'],
  ],
  [['--opening', 'Grunfeld Defence'], ['grunfeld']],
  [['--opening', 'kings gambit'], ['gambit']],
  [['--opening', 'defense', '--eco', 'B'], ['najdorf']],
])('filter %j goes by the moves', async (flags, events) => {
  expect(tagsOf(await pgn('filter', ...flags), 'Event')).toEqual(events);
});

test.each(['F00', 'B900', 'C00-B00', ''])('--eco "%s" is a wrong call', async (eco) => {
  const { status, stderr } = await pgn('filter', '--eco', eco);
  expect([status, stderr]).toEqual([2, expect.stringContaining('names no ECO code')]);
});

test('format --openings replaces the tags of each game that has a named position', async () => {
  const output = await pgn('format', '--openings');
  expect(tagsOf(output, 'ECO')).toEqual(['B90', 'D80', 'C30', 'B90']);
  expect(tagsOf(output, 'Opening')[1]).toBe('Grünfeld Defense');
  expect(output.stdout).not.toContain('stale');
});
