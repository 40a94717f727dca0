// The rarer ways to write a move. Each is rewritten to a form that the core knows.
import { NOT_A_MOVE, SAYS_NULL, spelledLength } from '../core/codes.js';
import { core, setWord } from '../core/core.js';

const LOOKALIKES: readonly (readonly [RegExp, string])[] = [
  [/[\u2010-\u2015\u2212]/g, '-'],
  [/[×✕х]/g, 'x'],
  [/[ОΟ]/g, 'O'],
  [/…/g, '.'],
  [/†/g, '+'],
  [/‡/g, '#'],
  [/⁄/g, '/'],
  [/[^\S\r\n]|[\u200b-\u200f\u2060\u00ad]/g, ' '],
];

/** Puts ASCII for the typography of books and web pages, a character for a character. */
export function plainText(text: string): string {
  if (!/[^ -~]/.test(text)) return text;
  return LOOKALIKES.reduce(
    (plain, [pattern, ascii]) => plain.replace(pattern, ascii),
    text.replace(/[♔-♟]/g, (figurine) => 'KQRBNP'.charAt((figurine.charCodeAt(0) - 0x2654) % 6)),
  );
}

const CASTLING = /^[Oo0](?: ?- ?[Oo0](?![-:]1)){1,2}|^(?:OOO?|ooo?)/;
const NULL = /^(?:--(?![-+])|@@@@|(?:Z0|0000|null|pass)\b)/;
const PIECE_MOVE =
  /^([KQRBNPkqrnp]|b(?=[-x:]?[d-h][1-8]|b[1-8]))?[\ufe0e\ufe0f]?([a-h]?[1-8]?)([-x:X]?)([a-h][1-8]):?/;
const SHOUTED_PAWN_MOVE = /^()([A-H][1-8]|[AC-H]?)([-xX]?)([A-H][1-8])/;
const PROMOTION = /^(?:[=/]?([QRBNKqrbnk])|=?\(([QRBNqrbn])\))[\ufe0e\ufe0f]?/;
/** A move ends its word, unless a result, `e.p.` or a word of annotation is glued to it. */
const END = /^(?:[^a-zA-Z\d]|$|e\.?p|1-0|0-1|1\/2|(?:N|ch|mate)\b)/;

/** The move at the start of some `plainText`, and how many characters it takes. */
export function readLooseSpelling(text: string): { spelling: number; length: number } | undefined {
  const [pass] = NULL.exec(text) ?? [];
  if (pass) return { spelling: SAYS_NULL, length: pass.length };
  const found = rewrite(text);
  if (found === undefined || !END.test(text.slice(found.length))) return undefined;
  const spelling = core.readSpelling(setWord(found.usual));
  const isWhole = spelling !== NOT_A_MOVE && spelledLength(spelling) === found.usual.length;
  return isWhole ? { spelling, length: found.length } : undefined;
}

function rewrite(text: string): { usual: string; length: number } | undefined {
  const [castling] = CASTLING.exec(text) ?? [];
  if (castling) {
    const isLong = castling.replace(/[- ]/g, '').length === 3;
    return { usual: isLong ? 'O-O-O' : 'O-O', length: castling.length };
  }
  const [whole, letter = '', origin = '', link = '', target = ''] =
    PIECE_MOVE.exec(text) ?? SHOUTED_PAWN_MOVE.exec(text) ?? [];
  if (whole === undefined) return undefined;
  const mayPromote = /^p?$/i.test(letter) && /[18]$/.test(target);
  const [suffix = '', bare, bracketed] =
    (mayPromote && PROMOTION.exec(text.slice(whole.length))) || [];
  const path = (origin + link.replace(':', 'x') + target).toLowerCase();
  return {
    usual: letter.toUpperCase() + path + (bare ?? bracketed ?? '').toUpperCase(),
    length: whole.length + suffix.length,
  };
}
