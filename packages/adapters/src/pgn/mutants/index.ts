export { board } from './board.js';
export { moves } from './moves.js';
export { summary } from './summary.js';
