import { readAnnotations, type Evaluation, type GameNode } from '@proj/pgn-core';
import { meaningOf } from './nags.js';

/** A node's comments, with its glyphs, clock and evaluation in words. */
export function remarksOf({ comments, nags }: GameNode): string {
  const { text, clock, evaluation } = readAnnotations(comments);
  const facts = [clock !== undefined && `Clock ${time(clock)}`, evaluation && verdict(evaluation)];
  return [...nags.map(meaningOf), text, ...facts].filter(Boolean).join(' · ');
}

function time(seconds: number): string {
  const two = (part: number): string => String(Math.floor(part % 60)).padStart(2, '0');
  return `${Math.floor(seconds / 3600)}:${two(seconds / 60)}:${two(seconds)}`;
}

function verdict({ pawns = 0, mate }: Evaluation): string {
  if (mate !== undefined) return `${mate < 0 ? 'Black' : 'White'} mates in ${Math.abs(mate)}`;
  return `Evaluation ${pawns > 0 ? '+' : ''}${pawns.toFixed(2)}`;
}
