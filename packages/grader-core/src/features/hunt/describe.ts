// A find, for people and for programs.
import type { Find, Mistake } from '@proj/oracle';
import { count, splitLines } from '@proj/text';
import { prepareTest, type TestDraft } from '../../inputs/tests/prepare-test.js';
import { caseResult, type CaseResult } from '../../run/run-cases.js';
import type { Session } from '../session.js';

/** A find as a failed case, which every reporter can show with its diff and explanation. */
export async function caseOfFind(
  session: Session,
  find: Find,
  draft: TestDraft,
  origin: CaseResult['origin'],
): Promise<CaseResult> {
  const { input, result } = find.smallest;
  const test = await prepareTest(session.blobs, draft, { input });
  const message = [result.message, ...remarksOn(find)].join('\n');
  const receipt = session.journal.append(`find ${test.inputHash}`, result);
  return caseResult(test, { ...result, message }, origin, receipt);
}

/** The fields of a JSON report. */
export function fieldsOfFind({ first, smallest, runs, unfinished, mistake }: Find): object {
  const { input, expected, result } = smallest;
  return {
    input,
    expected,
    actual: result.stdout ?? '',
    verdict: result.verdict,
    mistake: mistake ?? null,
    shrinking: { from: first.input, runs, finished: unfinished === undefined },
  };
}

/** Sentences on the mistake, and on how far the input was shrunk. */
export function remarksOn(find: Find): string[] {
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
