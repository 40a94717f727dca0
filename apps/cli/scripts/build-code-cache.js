import { join } from 'node:path';
import { buildCodeCache } from '@proj/tooling/code-cache';

const GAME =
  '[White "Alba"]\n[Black: "Nero"]\n\n1. f3 e5 {a} 2. g4 (2. e4) Qh4# 0-1\n\n[Event "?"]\n1. e4 *\n';
const CALLS = [
  ['diplomacy solve', 'A Madrid Hold\nB Paris Move Madrid\n'],
  ['welcometo player-state', '{}'],
  ['welcometo game-state', '{}'],
  ...['summary', 'moves', 'board', 'fen', 'check', 'format', 'filter --white a'].map((command) => [
    `pgn ${command}`,
    GAME,
  ]),
];

buildCodeCache(
  join(import.meta.dirname, '../dist/arbiter.cjs'),
  CALLS.map(([call, input]) => ({ args: call.split(' '), input })),
);
