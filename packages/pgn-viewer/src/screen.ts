import {
  drawBoardSvg,
  moveSummary,
  narrateMove,
  type Game,
  type GameNode,
  type GoodGame,
  type MoveNode,
} from '@proj/pgn-core';
import { element } from './dom.js';
import { listMoves, reveal } from './move-list.js';
import { remarksOf } from './remarks.js';
import { summaryOf, titleOf } from './title.js';

const MARKUP = `
<header>
<select class="games" aria-label="Game" autocomplete="off"></select>
<h2 class="title"></h2>
<details><summary>About this game</summary><p class="summary"></p></details>
</header>
<div class="board"></div>
<nav>
<button type="button" data-action="start" title="Start (Home)" aria-label="Start">|&lt;</button>
<button type="button" data-action="back" title="Back (←)" aria-label="Back">&lt;</button>
<button type="button" data-action="forward" title="Forward (→)" aria-label="Forward">&gt;</button>
<button type="button" data-action="end" title="End of this line (End)" aria-label="End">&gt;|</button>
<button type="button" data-action="flip" title="Flip the board (F)">Flip</button>
<span class="turn"></span>
</nav>
<div class="words" aria-live="polite"><p class="narration"></p><p class="remarks"></p></div>
<section class="moves" aria-label="Moves"></section>`;

/** The viewer's elements. It draws what it is told to, and decides nothing. */
export class Screen {
  readonly root: HTMLElement = element('div', 'pgn-viewer');
  readonly picker: HTMLSelectElement;
  private entry: GoodGame | undefined;
  private buttons = new Map<GameNode, HTMLElement>();

  constructor(
    games: readonly GoodGame[],
    private readonly choose: (node: GameNode) => void,
  ) {
    this.root.tabIndex = -1; // so that it can hold the focus, and hear keys
    this.root.appendChild(element('div', 'layout')).innerHTML = MARKUP;
    this.picker = this.part('games') as HTMLSelectElement;
    this.picker.hidden = games.length === 1;
    // A list does work for each option that it is given, unless it gets them all at once.
    const options = document.createDocumentFragment();
    for (const entry of games) {
      const result = entry.game.result === '*' ? '' : `, ${entry.game.result}`;
      const text = `${entry.number}. ${titleOf(entry)}${result}`;
      options.append(new Option(text, String(entry.number)));
    }
    this.picker.append(options);
  }

  draw(entry: GoodGame, node: GameNode, flipped: boolean): void {
    if (entry !== this.entry) this.open(entry);
    this.part('board').innerHTML = drawBoardSvg(node, { flipped });
    this.part('turn').dataset.colour = node.position.turn;
    this.part('turn').textContent = turnAt(node);
    this.part('narration').textContent = narrationAt(node, entry.game);
    this.part('remarks').textContent = remarksOf(node);
    this.part('words').scrollTop = 0;
    this.part('moves').querySelector('[aria-current]')?.removeAttribute('aria-current');
    this.buttons.get(node)?.setAttribute('aria-current', 'step');
    reveal(this.part('moves'), this.buttons.get(node));
  }

  private open(entry: GoodGame): void {
    this.entry = entry;
    this.picker.value = String(entry.number);
    this.part('title').textContent = titleOf(entry);
    this.part('summary').textContent = summaryOf(entry.game);
    this.buttons = listMoves(entry.game, this.part('moves'), this.choose);
  }

  private part(name: string): HTMLElement {
    return this.root.querySelector(`.${name}`)!;
  }
}

function turnAt({ position }: GameNode): string {
  if (position.isCheckmate()) return 'Checkmate';
  if (position.isStalemate()) return 'Stalemate';
  return position.turn === 'white' ? 'White to move' : 'Black to move';
}

function narrationAt(node: GameNode, game: Game): string {
  const told = node.parent ? narrateMove((node as MoveNode).move) : 'The starting position.';
  return node === game.end ? `${told} ${moveSummary(game).split('\n').at(-1)}` : told;
}
