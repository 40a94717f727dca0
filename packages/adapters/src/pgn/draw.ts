import type { PictureFormat, Subject } from '@proj/adapter-api';
import { drawBoardSvg, drawBoardText } from '@proj/pgn-core';
import { caption, focusOf, isMove } from './focus.js';
import type { Task } from './tasks.js';

export function draw(task: Task, subject: Subject, format: PictureFormat): string | undefined {
  const places = focusOf(task, subject);
  if (format === 'svg') {
    // One picture holds one board.
    const node = places[0]?.node;
    const which = places.length > 1 ? `, game 1 of ${places.length}` : '';
    return node && drawBoardSvg(node, { caption: caption(node) + which });
  }
  const boards = places.map(({ node }) => {
    const lastMove = isMove(node) ? node.move : undefined;
    const board = drawBoardText(node.position, { colour: format === 'ansi', lastMove });
    return `${board}${caption(node)}\n`;
  });
  return boards.join('\n');
}
