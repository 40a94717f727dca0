import { readAnnotations, type Evaluation, type GameNode } from '@proj/pgn-core';

/** The signs that chess books print for the commonest NAGs. */
const GLYPHS: Readonly<Record<number, string>> = {
  1: '!',
  2: '?',
  3: '!!',
  4: '??',
  5: '!?',
  6: '?!',
  7: ' □',
  10: ' =',
  13: ' ∞',
  14: ' +/=',
  15: ' =/+',
  16: ' ±',
  17: ' ∓',
  18: ' +−',
  19: ' −+',
};

export function glyphsOf({ nags }: GameNode): string {
  return nags.map((nag) => GLYPHS[nag] ?? ` $${nag}`).join('');
}

/** A node's comments, with its clock and evaluation in words. */
export function remarksOf({ comments }: GameNode): string {
  const { text, clock, evaluation } = readAnnotations(comments);
  const facts = [clock !== undefined && `Clock ${time(clock)}`, evaluation && verdict(evaluation)];
  return [text, ...facts].filter(Boolean).join(' · ');
}

function time(seconds: number): string {
  const two = (part: number): string => String(Math.floor(part % 60)).padStart(2, '0');
  return `${Math.floor(seconds / 3600)}:${two(seconds / 60)}:${two(seconds)}`;
}

function verdict({ pawns = 0, mate }: Evaluation): string {
  if (mate !== undefined) return `${mate < 0 ? 'Black' : 'White'} mates in ${Math.abs(mate)}`;
  return `Evaluation ${pawns > 0 ? '+' : ''}${pawns.toFixed(2)}`;
}
