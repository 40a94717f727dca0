import { appendFileSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { formatGame, Game, readFens } from '@proj/pgn-core';
import { loadGameFile } from '@proj/pgn-core/node';
import { realData } from '../../testing/index.js';

/** The games to measure, as one text that every contestant can read: UTF-8, with no BOM. */
export function loadCorpus() {
  const folder = process.env.PGN_CORPUS ?? realData('pgn/corpus');
  const names = folder ? readdirSync(folder).filter((name) => name.endsWith('.pgn')) : [];
  if (names.length === 0)
    console.log('Using random games. Set PGN_CORPUS to a folder of real ones.\n');
  const texts = names.sort().map((name) => `${loadGameFile(join(folder, name))}\n`);
  return texts.join('') || randomGames(2000);
}

function randomGames(count) {
  let state = 1;
  return Array.from({ length: count }, () => {
    const game = new Game();
    for (let node = game.root, moves; node.ply < 80;) {
      if ((moves = node.position.legalMoves()).length === 0) break;
      node = node.play(moves[(state = (state * 48271) % 0x7fffffff) % moves.length]);
    }
    return formatGame(game);
  }).join('');
}

export const pliesIn = (text) => [...readFens(text)].reduce((sum, { plies }) => sum + plies, 0);

/** Gives `work` a way to write files of so many copies of a text, and removes them afterwards. */
export async function withFiles(work) {
  const folder = mkdtempSync(join(tmpdir(), 'arbiter-bench-'));
  let files = 0;
  try {
    await work((text, copies) => {
      const path = join(folder, `${++files}.pgn`);
      const bytes = Buffer.from(text);
      for (let copy = 0; copy < copies; copy++) appendFileSync(path, bytes);
      return path;
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export const copiesFor = (text, megabytes) =>
  Math.ceil((megabytes * 1e6) / Buffer.byteLength(text));
