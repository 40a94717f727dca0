import { quote, splitLines } from '@proj/text';
import type { Judgement } from './adapter.js';
import { pass, wrongAnswer } from './judgement.js';

const QUOTED_LENGTH = 160;

/** The lines that `compareText` compares: without line ends, trailing blanks or final blank lines. */
export function significantLines(text: string): string[] {
  const lines = splitLines(text).map((line) => line.trimEnd());
  while (lines.at(-1) === '') lines.pop();
  return lines;
}

/** Compares line by line, without regard to line ends or trailing blanks, and names the first difference. */
export function compareText(output: string, expected: string): Judgement {
  const [got, wanted] = [significantLines(output), significantLines(expected)];
  for (let index = 0; index < Math.max(got.length, wanted.length); index++) {
    if (got[index] !== wanted[index]) {
      return wrongAnswer(`line ${index + 1}: ${describeDifference(got[index], wanted[index])}`);
    }
  }
  return pass();
}

function describeDifference(got: string | undefined, wanted: string | undefined): string {
  // Long lines are shown from just before they part, or both would look the same.
  let same = 0;
  while (got?.[same] !== undefined && got[same] === wanted?.[same]) same++;
  const from = same < QUOTED_LENGTH - 20 ? 0 : same - 20;
  const show = (line: string | undefined): string =>
    line === undefined
      ? 'the end of the output'
      : quote((from > 0 ? '…' : '') + line.slice(from), QUOTED_LENGTH);
  return `expected ${show(wanted)}, got ${show(got)}`;
}
