import type { PictureFormat, Subject } from '@proj/adapter-api';
import { drawBoardText } from '@proj/pgn-core';
import { caption, focusOf, isMove } from './focus.js';
import type { Task } from './tasks.js';

export function draw(task: Task, subject: Subject, format: PictureFormat): string | undefined {
  if (format === 'svg') return undefined;
  const boards = focusOf(task, subject).map(({ node }) => {
    const lastMove = isMove(node) ? node.move : undefined;
    const board = drawBoardText(node.position, { colour: format === 'ansi', lastMove });
    return `${board}${caption(node)}\n`;
  });
  return boards.join('\n');
}
