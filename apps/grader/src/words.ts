import { showControls } from '@proj/text';

/** `1 test`, `2 tests`. */
export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}

/** A user's name for something, safe to put in one line of a terminal. */
export function oneLine(text: string): string {
  return showControls(text).replaceAll('\n', '\\n').replaceAll('\t', '\\t');
}
