/** One word of an order, and its column from 1. */
export interface Word {
  readonly text: string;
  readonly column: number;
}

/** A line that is not blank. */
export interface Line {
  readonly number: number;
  readonly words: readonly [Word, ...Word[]];
}

/** An order has at most four words. A few more are kept, to tell what the writer meant. */
const MOST_WORDS = 8;

/** The words of each line that has any. A byte order mark counts as white space. */
export function* linesOf(text: string): Generator<Line> {
  let words: Word[] = [];
  let number = 1;
  let start = 0;
  for (const { 0: token, index } of `${text}\n`.matchAll(/\S+|\r\n?|\n/g)) {
    if (token.startsWith('\r') || token === '\n') {
      const [first, ...rest] = words;
      if (first) yield { number, words: [first, ...rest] };
      words = [];
      number++;
      start = index + token.length;
    } else if (words.length < MOST_WORDS) {
      words.push({ text: token, column: index - start + 1 });
    }
  }
}
