import { showControls } from './escape.js';
import { lineAt, type Place } from './lines.js';

/** One thing wrong with an input: the cause, and where it is. */
export interface Diagnostic {
  /** The cause, in lower case and with no final period. */
  readonly message: string;
  readonly at?: Place | undefined;
  /** A JSON pointer, for a fault in a value rather than in its spelling. */
  readonly pointer?: string | undefined;
  /** The offending line, from a reader that does not keep the whole text. */
  readonly excerpt?: string | undefined;
  readonly hint?: string | undefined;
}

const EXCERPT_WIDTH = 100;

/** `FILE:LINE:COLUMN: cause` or `FILE: /json/pointer: cause`, then the offending line and a hint. */
export function formatDiagnostic(diagnostic: Diagnostic, file: string, text?: string): string {
  const { message, at, pointer, hint } = diagnostic;
  const place = at ? `${file}:${at.line}:${at.column}` : pointer ? `${file}: ${pointer}` : file;
  const lines = [`${place}: ${message}`];
  if (at) {
    const line = diagnostic.excerpt ?? (text === undefined ? undefined : lineAt(text, at.line));
    if (line) lines.push(...pointAt(line, at.column));
  }
  if (hint !== undefined) lines.push(`  hint: ${hint}`);
  return lines.map(showControls).join('\n');
}

/** The part of a line around a column, and a caret under it. */
function pointAt(line: string, column: number): [string, string] {
  const fits = line.length <= EXCERPT_WIDTH;
  const start = fits ? 0 : Math.max(0, column - 1 - EXCERPT_WIDTH / 2);
  const end = start + EXCERPT_WIDTH;
  const shown = (from: number, to: number): string =>
    showControls(line.slice(from, to)).replaceAll('\t', ' ');
  const before = (start > 0 ? '…' : '') + shown(start, column - 1);
  const after = shown(column - 1, end) + (end < line.length ? '…' : '');
  return [`  ${before}${after}`, `  ${' '.repeat(before.length)}^`];
}
