import { expect, test } from 'vitest';
import {
  createGameReader,
  formatGame,
  parseGame,
  parseGames,
  Position,
  readGames,
} from '../index.js';

const FILE = `[White "Oak"]\n\n1. e4 c5 2. Nf3 {a} d6 1-0

[White "Elm"] [Result "0-1"]\n\n1. Nf3 d6 2. e4 c5 3. d4 *

[White "Fir"]\n\n1. e4 c5 2. Nf3 Nc6 (2... d6) *

[White "Ash"]\n\n1. e4 e4 *

[White "Yew"] [FEN "rnbqkbnr/pp2pppp/3p4/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R w - - 0 9"] *
`;
const SICILIAN = Position.start().play('e4', 'c5', 'Nf3', 'd6');
const [PIECES] = SICILIAN.fen.split(' ');

test.each([
  ['a position, by any order of moves', { reaches: SICILIAN }, [1, 2]],
  ['a FEN, without its counters', { reaches: `${SICILIAN.key} 7 50` }, [1, 2]],
  ['only the fields given', { reaches: PIECES }, [1, 2, 5]],
  ['the turn, if it is given', { reaches: `${PIECES} b` }, []],
  ['each of several positions', { reaches: [PIECES, Position.start().play('Nf3')] }, [2]],
  ['a tag', { where: ({ tags }) => tags.get('White') === 'Fir' }, [3]],
  ['the result of the tag or the marker', { where: ({ result }) => result !== '*' }, [1, 2]],
  ['both', { reaches: PIECES, where: ({ plies }) => plies > 4 }, [2]],
])('games are selected by %s, and a bad one is always given', (_, options, numbers) => {
  const all = [...readGames(FILE)];
  const readings = [...readGames(FILE, options)];
  expect(readings.map(({ number }) => number)).toEqual([...numbers, 4].sort());
  for (const { number, game, partial } of readings) {
    const whole = all[number - 1];
    expect(formatGame(game ?? partial)).toBe(formatGame(whole.game ?? whole.partial));
  }
});

test('one tag of a header is what its map holds, and stays so', () => {
  const headers = [];
  const tags = '[white "a"] [White "b\\"c"] [Site Code "d"] [Thème "é"] [Result "½-½"]';
  parseGames(`${tags} *\n\n${FILE.replace('e4 e4', '')}`, {
    where: (header) => !headers.push(header),
  });
  const wanted = { White: 'b"c', SiteCode: 'd', Thème: 'é', Result: '1/2-1/2' };
  expect(Object.fromEntries(headers[0].tags)).toEqual(wanted);
  expect([...Object.keys(wanted), 'Site'].map(headers[0].tag)).toEqual([
    ...Object.values(wanted),
    undefined,
  ]);
});

test('dropped games are counted', () => {
  const reader = createGameReader({ where: () => false });
  expect([[...reader.push(FILE), ...reader.end()].length, reader.games]).toEqual([1, 5]);
});

test('a callback may read other games, and readers may take turns', () => {
  const sound = FILE.replace('e4 e4', 'e4');
  const wanted = parseGames(sound).map((game) => formatGame(game));
  const meddle = () => parseGame('[Event "Other"] 1. a4 (1. b4) *') !== undefined;
  const others = readGames('1. h4 *\n'.repeat(9));
  const written = [];
  for (const { game } of readGames(sound, { where: meddle, onDeparture: meddle })) {
    expect(others.next().value.game.end.san).toBe('h4');
    written.push(formatGame(game));
  }
  expect(written).toEqual(wanted);
});
