import { readFileSync } from 'node:fs';
import { formatGame, type Game } from '@proj/pgn-core';
import { EXIT, ExitError, type Context } from '@proj/program';
import { escapeMarkup } from '@proj/text';
import { eachGame, oneGame, type Visitor } from './read.js';

const PAGE_LIMIT_MIB = 16;

interface Entry {
  readonly title: string;
  readonly pgn: string;
}

export async function view(
  path: string | undefined,
  only: number | undefined,
  context: Context,
): Promise<void> {
  const entries: Entry[] = [];
  let size = 0;
  const keep: Visitor = ({ number, game }) => {
    if (!game) return;
    const pgn = formatGame(game);
    if ((size += pgn.length) > PAGE_LIMIT_MIB * 2 ** 20) {
      const hint = 'choose one with --game N, or some with "arbiter pgn filter"';
      throw new ExitError(`a page holds at most ${PAGE_LIMIT_MIB} MiB of games`, { hint });
    }
    entries.push({ title: `${number}. ${titleOf(game)}`, pgn });
  };
  if (only === undefined) await eachGame([path ?? '-'], context, keep);
  else await oneGame(path ?? '-', only, context, keep);
  if (entries.length === 0)
    throw new ExitError('there is no game to show', { status: EXIT.failure });
  context.io.stdout.write(page(entries));
}

function titleOf({ tags, result }: Game): string {
  return `${tags.get('White') ?? '?'} – ${tags.get('Black') ?? '?'}, ${result}`;
}

const built = (name: string): string => readFileSync(new URL(name, import.meta.url), 'utf8');

/** The page holds the games as PGN, and the engine to read them, so it grows only as the file does. */
function page(entries: readonly Entry[]): string {
  const options = entries.map(
    ({ title, pgn }) => `<option data-pgn="${escapeMarkup(pgn)}">${escapeMarkup(title)}</option>`,
  );
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeMarkup(entries[0]?.title ?? '')}</title>
<style>${built('pgn-viewer.css')}</style>
<header>
<select id="games" aria-label="Game"${entries.length > 1 ? '' : ' hidden'}>
${options.join('\n')}
</select>
<h1 id="players"></h1>
<p id="summary"></p>
</header>
<main>
<section aria-label="Board">
<div id="board"></div>
<nav>
<button id="start" title="Start (Home)" aria-label="Start">|&lt;</button>
<button id="back" title="Back (←)" aria-label="Back">&lt;</button>
<button id="forward" title="Forward (→)" aria-label="Forward">&gt;</button>
<button id="end" title="End of this line (End)" aria-label="End">&gt;|</button>
<button id="flip" title="Flip the board (F)">Flip</button>
</nav>
<div aria-live="polite"><p id="narration"></p><p id="remarks"></p></div>
</section>
<section id="moves" aria-label="Moves"></section>
</main>
<footer>← → step · ↑ ↓ other moves from here · Home, End · F flips.
Pieces: Material Design Icons by Pictogrammers, Apache License 2.0.</footer>
<script>${built('pgn-viewer.iife.js')}</script>
</html>
`;
}
