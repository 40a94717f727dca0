// Runs in the page that `arbiter pgn view` prints.
import {
  drawBoardSvg,
  gameSummary,
  moveSummary,
  narrateMove,
  parseGame,
  type GameNode,
  type MoveNode,
} from '@proj/pgn-core';
import { byId } from './dom.js';
import { listMoves } from './move-list.js';
import { remarksOf } from './remarks.js';

type Actions = Record<
  'start' | 'back' | 'forward' | 'end' | 'above' | 'below' | 'flip',
  () => void
>;

const KEYS: Readonly<Record<string, keyof Actions>> = {
  Home: 'start',
  ArrowLeft: 'back',
  ArrowRight: 'forward',
  End: 'end',
  ArrowUp: 'above',
  ArrowDown: 'below',
  f: 'flip',
  F: 'flip',
};

/** Shows a game at its start, and gives the ways to move through it. */
function openGame(pgn: string): Actions {
  const game = parseGame(pgn);
  const { root, end } = game;
  const outcome = moveSummary(game).split('\n').at(-1);
  const buttons = listMoves(game, byId('moves'), show);
  let current = root;
  let flipped = false;

  function narration(node: GameNode): string {
    const told = node === root ? 'The starting position.' : narrateMove((node as MoveNode).move);
    return node === end ? `${told} ${outcome}` : told;
  }

  function show(node: GameNode = current): void {
    buttons.get(current)?.removeAttribute('aria-current');
    buttons.get(node)?.setAttribute('aria-current', 'step');
    reveal(buttons.get(node));
    current = node;
    byId('board').innerHTML = drawBoardSvg(node, { flipped });
    byId('narration').textContent = narration(node);
    byId('remarks').textContent = remarksOf(node);
  }

  function showAlternative(step: number): void {
    const all: GameNode[] = current.parent?.children ?? [];
    show(all.at((all.indexOf(current) + step) % all.length));
  }

  document.title = `${game.tags.get('White')} – ${game.tags.get('Black')}`;
  byId('players').textContent = document.title;
  // The export format fills in what is unknown, and that is not worth a sentence.
  for (const [name, value] of game.tags) if (/^[?.]*$/.test(value)) game.tags.delete(name);
  byId('summary').textContent = gameSummary(game);
  show();
  return {
    start: () => show(root),
    back: () => show(current.parent),
    forward: () => show(current.next),
    end: () => show(current.mainline().at(-1)),
    above: () => showAlternative(-1),
    below: () => showAlternative(1),
    flip() {
      flipped = !flipped;
      show();
    },
  };
}

/** Scrolls the list of moves, and not the page, which would take the board out of sight. */
function reveal(button: HTMLElement | undefined): void {
  const list = byId('moves');
  const top = button?.offsetTop ?? 0;
  const isVisible = top >= list.scrollTop && top + 40 <= list.scrollTop + list.clientHeight;
  if (!isVisible) list.scrollTop = top - list.clientHeight / 2;
}

const games = byId<HTMLSelectElement>('games');
const openChosen = (): Actions => openGame(games.selectedOptions[0]?.dataset.pgn ?? '');
let actions = openChosen();

games.onchange = () => (actions = openChosen());
for (const name of ['start', 'back', 'forward', 'end', 'flip'] as const) {
  byId(name).onclick = () => actions[name]();
}
document.onkeydown = (event) => {
  const action = KEYS[event.key];
  const isForTheList = event.target === games && action !== 'back' && action !== 'forward';
  if (!action || isForTheList || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  actions[action]();
};
