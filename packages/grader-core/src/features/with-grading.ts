// What every grading command does before and after its own work.
import { relative } from 'node:path';
import { explainFailure } from '@proj/sandbox';
import type { JsonReport } from '../model/json-report.js';
import type { CaseDetails, Report } from '../model/report.js';
import type { Settings } from '../model/settings.js';
import { readDetails } from '../reports/details.js';
import { jsonValue } from '../reports/json.js';
import { openReporters } from '../reports/open-reporters.js';
import { reproduction } from '../reports/reproduce.js';
import { withResources, type Resources } from '../run/resources.js';
import type { CaseResult } from '../run/run-cases.js';
import { keptFiles, type KeptFiles } from '../run/state/kept-files.js';
import { compareGrades } from '../run/state/last-grades.js';

/** What a command has found. Each case must be a `CaseResult`, or a copy of one. */
export interface Outcome extends Pick<
  Report,
  | 'kind'
  | 'title'
  | 'submissions'
  | 'warnings'
  | 'extra'
  | 'tables'
  | 'conclusion'
  | 'alert'
  | 'mistakes'
  | 'suspectTests'
  | 'similar'
  | 'roster'
  | 'upload'
> {
  /** Whether only some of the class were graded, so that the others' last grades still stand. */
  readonly isPartial?: boolean;
  readonly jobs?: Report['jobs'];
  /**
   * The names under which the state folder keeps these grades, the current one first. They are
   * needed only by a command that keeps its results.
   */
  readonly subjects?: readonly string[];
}

/** Opens the reporters and the resources, does the work, and reports what it found. */
export async function withGrading<Json extends JsonReport>(
  settings: Settings,
  how: { readonly keepsResults: boolean },
  work: (resources: Resources) => Promise<Outcome>,
): Promise<Json> {
  const startedAt = performance.now();
  const reporter = await openReporters(settings);
  return withResources(settings, how, async (resources) => {
    await reporter.onStart();
    const {
      subjects = [],
      isPartial,
      jobs = { run: 0, reused: 0 },
      ...found
    } = await work(resources);
    const { state, pool } = resources;
    const keys = subjects.map((subject) => `${found.kind} ${subject}`);
    const grades =
      state === undefined ? undefined : compareGrades(state, keys, found.submissions, isPartial);
    const kept =
      state === undefined ? undefined : keptFiles(state, resources.scratch, resources.blobs);
    const report: Report = {
      ...found,
      sandboxed: pool.conditions.sandboxed,
      notes: found.kind === 'audit' ? [] : pool.conditions.notes,
      changes: grades?.changes,
      jobs,
      elapsedMs: Math.round(performance.now() - startedAt),
      fileOf(result) {
        const { inputFile } = (result as CaseResult).test;
        return inputFile && relative(settings.cwd, inputFile);
      },
      details: (result) => detailsOf(resources, result as CaseResult, settings, kept),
    };
    await reporter.onEnd(report);
    grades?.save();
    return jsonValue(report) as Json;
  });
}

async function detailsOf(
  { journal, blobs }: Resources,
  result: CaseResult,
  { cwd, catalogue }: Settings,
  kept: KeptFiles | undefined,
): Promise<CaseDetails> {
  const recorded = result.receipt && journal.read(result.receipt);
  const reproduce = await reproduction(result, cwd, kept);
  const details = await readDetails(blobs, result.test, recorded, reproduce);
  return { ...details, failure: recorded && explainFailure(recorded, catalogue.languages)?.kind };
}
