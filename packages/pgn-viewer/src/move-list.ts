import { readAnnotations, type Game, type GameNode, type MoveNode } from '@proj/pgn-core';
import { element } from './dom.js';
import { meaningOf, signsOf } from './nags.js';

/** Fills `list` with a game's moves, comments and variations, and gives each move's button. */
export function listMoves(
  game: Game,
  list: HTMLElement,
  choose: (node: MoveNode) => void,
): Map<GameNode, HTMLElement> {
  const buttons = new Map<GameNode, HTMLElement>();

  function addComments(line: HTMLElement, comments: readonly string[]): void {
    const { text } = readAnnotations(comments);
    if (text !== '') line.append(element('span', 'comment', text), ' ');
  }

  function addMove(line: HTMLElement, node: MoveNode): void {
    addComments(line, node.commentsBefore);
    // Black's move needs its number only where it does not directly follow White's.
    const follows = node.move.colour === 'black' && line.lastElementChild?.matches('.move');
    const text = (follows ? node.san : node.label) + signsOf(node.nags);
    const button = element('button', 'move', text);
    button.type = 'button';
    if (node.nags.length > 0) button.title = node.nags.map(meaningOf).join(' · ');
    button.tabIndex = -1; // the arrow keys reach it
    button.onclick = () => choose(node);
    buttons.set(node, button);
    line.append(button, ' ');
    addComments(line, node.comments);
  }

  function addLine(line: HTMLElement, first: MoveNode | undefined): void {
    for (let node = first; node; node = node.next) {
      addMove(line, node);
      if (node.parent.next !== node) continue;
      for (const other of node.parent.children.slice(1)) {
        addLine(line.appendChild(element('div', 'variation')), other);
      }
    }
  }

  list.replaceChildren();
  addComments(list, game.root.comments);
  addLine(list, game.root.next);
  list.append(element('b', 'result', game.result));
  return buttons;
}

/** Scrolls the list of moves, and not the page, which would take the board out of sight. */
export function reveal(list: HTMLElement, button: HTMLElement | undefined): void {
  const top = button?.offsetTop ?? 0;
  const bottom = top + (button?.offsetHeight ?? 0);
  const isVisible = top >= list.scrollTop && bottom <= list.scrollTop + list.clientHeight;
  if (!isVisible) list.scrollTop = (top + bottom - list.clientHeight) / 2;
}
