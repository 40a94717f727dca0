import { readAnnotations, type Game, type GameNode, type MoveNode } from '@proj/pgn-core';
import { element } from './dom.js';
import { glyphsOf } from './remarks.js';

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
    const button = element('button', 'move', (follows ? node.san : node.label) + glyphsOf(node));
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
