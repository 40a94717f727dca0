// Runs in the page that `arbiter pgn view` prints.
import { parseGames } from '@proj/pgn-core';
import { mountViewer } from '@proj/pgn-viewer';

const stored = document.querySelector('#games')?.textContent ?? '';
const entries = JSON.parse(stored) as { number: number; pgn: string }[];
const games = parseGames(entries.map(({ pgn }) => pgn).join(''));

mountViewer(document.querySelector('main')!, {
  games: entries.map(({ number }, index) => ({ number, game: games[index]! })),
  address: true,
  keys: 'page',
  onShow: ({ title }) => (document.title = title),
});
