// The work of `run --shrink`.
import type { Adapter } from '@proj/adapter-api';
import {
  DEFAULT_HUNT,
  investigate,
  isCatch,
  shrunkByAdapter,
  type Find,
  type Trial,
} from '@proj/oracle';
import { count, decodeText } from '@proj/text';
import { withProgress, type Emit } from '../../model/events.js';
import type { CaseReport } from '../../model/report.js';
import type { JobRunner } from '../../run/job-runner.js';
import { programSuspect } from '../../run/program-suspect.js';
import type { Resources } from '../../run/resources.js';
import type { CaseResult } from '../../run/run-cases.js';
import type { Outcome } from '../with-grading.js';
import { caseOfFind, fieldsOfFind } from './describe.js';

/** As many as the terminal shows in full. */
const MOST_SHRUNK = 10;

/** What shrinking works with. */
export interface Shrinking extends Pick<Resources, 'blobs' | 'journal'> {
  readonly runner: JobRunner;
  readonly emit: Emit;
}

/** The same outcome, with each failure shown on the simplest input that gets its verdict. */
export async function shrinkFailures(
  tools: Shrinking,
  outcome: Outcome,
  budget: number,
): Promise<Outcome> {
  const cases = outcome.submissions.flatMap((one) => one.cases as readonly CaseResult[]);
  const failures = cases.filter(({ verdict }) => isCatch(verdict));
  const shrinkable = failures.filter(({ test }) => test.adapter?.shrink !== undefined);
  const chosen = shrinkable.slice(0, MOST_SHRUNK);
  const replacements = new Map<CaseReport, CaseResult>();
  const shrunk: object[] = [];
  // Failures with one cause shrink towards the same inputs, so they share what has been tried.
  const tried = new Map<Adapter | undefined, Map<string, Trial>>();
  await withProgress(tools.emit, { stage: 'shrinking', total: chosen.length }, async (step) => {
    for (const failure of chosen) {
      const { test, origin, name } = failure;
      const known = tried.get(test.adapter) ?? new Map<string, Trial>();
      tried.set(test.adapter, known);
      const find = await shrinkCase(tools, failure, budget, known);
      // The test's own file no longer holds the input that is shown.
      const draft = find.smallest === find.first ? test : { ...test, inputFile: undefined };
      const { timeMs } = failure;
      replacements.set(failure, { ...(await caseOfFind(tools, find, draft, origin)), timeMs });
      shrunk.push({ name, ...fieldsOfFind(find) });
      step();
    }
  });
  return {
    ...outcome,
    submissions: outcome.submissions.map((one) => ({
      ...one,
      cases: one.cases.map((result) => replacements.get(result) ?? result),
    })),
    warnings: [...outcome.warnings, ...whyNotShrunk(failures, shrinkable.length - chosen.length)],
    extra: { ...outcome.extra, shrunk },
  };
}

async function shrinkCase(
  tools: Shrinking,
  { test, origin, receipt }: CaseResult,
  budget: number,
  tried: Map<string, Trial>,
): Promise<Find> {
  const { adapter, options } = test;
  if (!adapter || !origin || !receipt || !test.expected) throw new Error('the case was never run');
  const task = { adapter, options };
  const input = decodeText(await tools.blobs.read(test.inputHash));
  const expected = decodeText(await tools.blobs.read(test.expected));
  const trial = { input, expected, result: tools.journal.read(receipt) };
  return investigate(
    task,
    programSuspect(tools.runner, task, origin.submission.source, origin.suite),
    { specimen: shrunkByAdapter(adapter, input), trial },
    { budget, tried, keepsVerdict: true, seed: DEFAULT_HUNT.seed },
  );
}

function whyNotShrunk(failures: readonly CaseResult[], beyondLimit: number): string[] {
  const reasons = failures.flatMap(({ test: { adapter } }) => {
    if (adapter === undefined)
      return 'a test with no adapter cannot be shrunk: name one with --adapter';
    return adapter.shrink
      ? []
      : `the adapter ${adapter.id} has no shrink hook, so its tests are not shrunk`;
  });
  const rest = `${count(beyondLimit, 'more failure')} could be shrunk: choose with --only NAME`;
  return [...new Set(reasons), ...(beyondLimit > 0 ? [rest] : [])];
}
