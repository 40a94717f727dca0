import { readFileSync } from 'node:fs';
import { formatGame } from '@proj/pgn-core';
import { EXIT, ExitError, type Context } from '@proj/program';
import { eachGame, oneGame, type Visitor } from './read.js';

const PAGE_LIMIT_MIB = 16;
const PAGE_STYLE = `
:root { color-scheme: light dark; --pgn-viewer-height: clamp(17rem, 100dvh - 1rem, 42rem) }
@media (orientation: portrait) { :root { --pgn-viewer-height: max(26rem, 100dvh - 1rem) } }
body { max-width: 68rem; margin: 0 auto; padding: 0.5rem; font: 16px/1.5 system-ui, sans-serif }
footer { margin-top: 0.5rem; font-size: 0.8rem; opacity: 0.75 }
`;

interface Entry {
  readonly number: number;
  readonly pgn: string;
}

export async function view(
  path: string | undefined,
  only: number | undefined,
  context: Context,
): Promise<void> {
  const entries: Entry[] = [];
  let size = 0;
  // Each member of an archive numbers its games from 1, and the page needs one series.
  let number = (only ?? 1) - 1;
  const keep: Visitor = ({ game }) => {
    number++;
    if (!game) return;
    const pgn = formatGame(game);
    if ((size += pgn.length) > PAGE_LIMIT_MIB * 2 ** 20) {
      const hint = 'choose one with --game N, or some with "arbiter pgn filter"';
      throw new ExitError(`a page holds at most ${PAGE_LIMIT_MIB} MiB of games`, { hint });
    }
    entries.push({ number, pgn });
  };
  if (only === undefined) await eachGame([path ?? '-'], context, keep);
  else await oneGame(path ?? '-', only, context, keep);
  if (entries.length === 0)
    throw new ExitError('there is no game to show', { status: EXIT.failure });
  context.io.stdout.write(page(entries));
}

const built = (name: string): string => readFileSync(new URL(name, import.meta.url), 'utf8');

/** The page holds the games as PGN, and the engine to read them, so it grows only as the file does. */
function page(entries: readonly Entry[]): string {
  // Without a `<`, no text of a game can end the script element.
  const games = JSON.stringify(entries).replaceAll('<', '\\u003c');
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Chess games</title>
<style>${PAGE_STYLE}${built('pgn-viewer.css')}</style>
<main><noscript>This page needs JavaScript to show its games.</noscript></main>
<footer>← → or Space step · ↑ ↓ variations · Home, End · F flips · N, P next and previous game.
Pieces: Material Design Icons by Pictogrammers, Apache License 2.0.</footer>
<script id="games" type="application/json">${games}</script>
<script>${built('pgn-viewer.iife.js')}</script>
</html>
`;
}
