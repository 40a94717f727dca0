import { significantLines } from '@proj/adapter-api';
import { showControls } from '@proj/text';
import { diffArrays } from 'diff';

export interface DiffLine {
  /** `missing` was expected but not printed; `extra` is the reverse; `gap` stands for lines left out. */
  readonly kind: 'same' | 'missing' | 'extra' | 'gap';
  /** With controls, and in changed lines unusual spaces, spelled out. Not escaped for markup. */
  readonly text: string;
}

const CONTEXT = 2;
const LINE_WIDTH = 200;
/** Past this, finding the shortest difference is slow, and reading it is no use. */
const MOST_EDITS = 400;

/** The lines that differ, with a little context: `most` at the most, and one to say so. */
export function diffLines(expected: string, output: string, most: number = 40): DiffLine[] {
  const [wanted, got] = comparableLines(expected, output);
  const changes = diffArrays(wanted, got, { maxEditLength: MOST_EDITS }) ?? [
    { value: wanted.slice(0, most / 2), removed: true, added: false },
    { value: got, removed: false, added: true },
  ];
  const lines = changes.flatMap(({ value, added, removed }, index): DiffLine[] => {
    const as = (kind: DiffLine['kind'], texts: string[]): DiffLine[] =>
      texts.slice(0, most + 1).map((text) => ({ kind, text: visible(text, kind) }));
    if (added || removed) return as(added ? 'extra' : 'missing', value);
    const head = index === 0 ? 0 : CONTEXT;
    const tail = index === changes.length - 1 ? 0 : CONTEXT;
    const skipped = value.length - head - tail;
    if (skipped <= 1) return as('same', value);
    return [
      ...as('same', value.slice(0, head)),
      { kind: 'gap', text: `… ${skipped} lines are the same …` },
      ...as('same', value.slice(value.length - tail)),
    ];
  });
  if (lines.length <= most) return lines;
  return [...lines.slice(0, most), { kind: 'gap', text: '… the rest is left out …' }];
}

/** A diff as plain text, `-` for expected and `+` for printed. */
export function formatDiffLine({ kind, text }: DiffLine): string {
  return `${{ same: ' ', gap: ' ', missing: '-', extra: '+' }[kind]} ${text}`;
}

/** Two JSON texts are laid out alike, or the diff of two long lines would show nothing. */
function comparableLines(expected: string, output: string): [string[], string[]] {
  const [wanted, got] = [layOutJson(expected), layOutJson(output)];
  const useJson = wanted !== undefined && got !== undefined && wanted !== got;
  return [significantLines(useJson ? wanted : expected), significantLines(useJson ? got : output)];
}

function layOutJson(text: string): string | undefined {
  // JSON.parse would round these, and the diff would show a number that nobody printed.
  if (/\d{16}|\d\.\d*0\b|\de/i.test(text) || !/^\s*[[{]/.test(text)) return undefined;
  try {
    return layOut(JSON.parse(text), '');
  } catch {
    return undefined;
  }
}

function layOut(value: unknown, indent: string): string {
  const flat = JSON.stringify(value);
  if (typeof value !== 'object' || value === null) return flat;
  const inner = `${indent}  `;
  if (Array.isArray(value)) {
    if (flat.length <= 72 && !flat.includes('{')) return flat;
    return `[\n${value.map((item) => inner + layOut(item, inner)).join(',\n')}\n${indent}]`;
  }
  const members = Object.entries(value)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([key, item]) => `${inner}${JSON.stringify(key)}: ${layOut(item, inner)}`);
  return members.length === 0 ? flat : `{\n${members.join(',\n')}\n${indent}}`;
}

function visible(line: string, kind: DiffLine['kind']): string {
  const text = showControls(line.length > LINE_WIDTH ? `${line.slice(0, LINE_WIDTH)}…` : line);
  if (kind === 'same') return text;
  return text
    .replaceAll('\t', '\\t')
    .replace(/(?! )[\p{Zs}\p{Cf}]/gu, (blank) => `\\u{${blank.codePointAt(0)?.toString(16)}}`);
}
