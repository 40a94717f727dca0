import type { Find, Mistake } from '@proj/oracle';
import { count, splitLines } from '@proj/text';

/** Sentences on the mistake, and on how far the input was shrunk. */
export function remarksOnFind(find: Find): string[] {
  const { mistake, unfinished } = find;
  return [
    ...(mistake ? [describeMistake(mistake)] : []),
    ...describeShrinking(find),
    ...(unfinished ? [`A simpler input may fail too: ${unfinished}.`] : []),
  ];
}

function describeMistake({ description, fit, matched, compared }: Mistake): string {
  const claim = {
    same: `It seems to be a program that ${description}.`,
    rarer: `In some cases, though not in all, it acts like a program that ${description}.`,
    'among-others': `Among other faults, it seems to be a program that ${description}.`,
  }[fit];
  return `${claim}\nThe two fail alike on ${matched} of the ${count(compared, 'input')} that either gets wrong.`;
}

function describeShrinking({ first, smallest, runs }: Find): string[] {
  if (first.input === smallest.input) return [];
  const texts = [first.input, smallest.input].map((text) => text.trim());
  const [from = 0, to = 0] = texts.map((text) => splitLines(text).length);
  const [long = 0, short = 0] = texts.map((text) => text.length);
  const change =
    to < from
      ? `from ${count(from, 'line')} to ${to}`
      : `from ${count(long, 'character')} to ${short}`;
  return [
    `The input was ${short < long ? `shrunk ${change}` : 'simplified'} in ${count(runs, 'run')}.`,
  ];
}
