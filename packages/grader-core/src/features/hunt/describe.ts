// A find, for people and for programs.
import type { Find } from '@proj/oracle';
import { remarksOnFind } from '../../course/checks/find-remarks.js';
import { prepareTest } from '../../inputs/tests/prepare-test.js';
import type { TestDraft } from '../../model/test.js';
import type { Resources } from '../../run/resources.js';
import { caseResult, type CaseResult } from '../../run/run-cases.js';

/** A find as a failed case, which every reporter can show with its diff and explanation. */
export async function caseOfFind(
  { blobs, journal }: Pick<Resources, 'blobs' | 'journal'>,
  find: Find,
  draft: TestDraft,
  origin: CaseResult['origin'],
): Promise<CaseResult> {
  const { input, result } = find.smallest;
  const test = await prepareTest(blobs, draft, { input });
  const message = [result.message, ...remarksOnFind(find)].join('\n');
  const receipt = journal.append(`find ${test.inputHash}`, result);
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
