// Runs in the page that `arbiter pgn view` prints.
import { parseGame } from '@proj/pgn-core';
import { mountViewer } from '@proj/pgn-viewer';

const stored = document.querySelector('#games')?.textContent ?? '';
const entries = JSON.parse(stored) as { number: number; pgn: string }[];

mountViewer(document.querySelector('main')!, {
  games: entries.map(({ number, pgn }) => ({ number, game: parseGame(pgn) })),
  address: true,
  keys: 'page',
  onShow: ({ title }) => (document.title = title),
});
