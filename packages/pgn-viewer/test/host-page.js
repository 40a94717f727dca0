import { readGames } from '@proj/pgn-core';
import { mountViewer } from '../src/index.ts';

const mount = (id, pgn) =>
  mountViewer(globalThis.document.getElementById(id), { games: [...readGames(pgn)] });

globalThis.viewers = [mount('a', '1. e4 e5 *'), mount('b', '1. d4 d5 *')];
