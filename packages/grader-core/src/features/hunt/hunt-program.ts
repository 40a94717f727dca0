// The work of `arbiter-grader hunt`. Its outcome is one case, so every reporter can show it.
import { resolve } from 'node:path';
import { SetupError } from '@proj/adapter-api';
import { DEFAULT_HUNT, hunt, type HuntPlan, type Task } from '@proj/oracle';
import { count } from '@proj/text';
import { scoreByCases } from '../../course/gradebook/score-cases.js';
import { checkCommand } from '../../course/suites/check-command.js';
import { ownSecrets } from '../../inputs/secrets.js';
import { prepareTest } from '../../inputs/tests/prepare-test.js';
import { openTestFolder } from '../../inputs/tests/test-folder.js';
import type { Blobs } from '../../model/blobs.js';
import { withProgress } from '../../model/events.js';
import type { ProgramReport } from '../../model/json-report.js';
import type { GradingOptions } from '../../model/options.js';
import type { Settings } from '../../model/settings.js';
import { createJobRunner } from '../../run/job-runner.js';
import { programSuspect } from '../../run/program-suspect.js';
import type { Resources } from '../../run/resources.js';
import { caseResult, type CaseResult } from '../../run/run-cases.js';
import { onlySecrets, ownProgram, plainSetup } from '../own-program.js';
import { namedTask, resolveSettings } from '../resolve-settings.js';
import { withGrading, type Outcome } from '../with-grading.js';
import { caseOfFind, fieldsOfFind } from './describe.js';
import { refusingFalseStart } from './false-start.js';

export interface HuntOptions extends GradingOptions {
  /** The program and its arguments. It is started in `cwd`. */
  readonly command: readonly string[];
  readonly seed?: number | undefined;
  /** How many inputs to try, if none shows a fault. */
  readonly runs?: number | undefined;
  /** How many more runs to spend on shrinking a failure. */
  readonly shrinkRuns?: number | undefined;
  /** A folder of tests, which the failing input joins. */
  readonly save?: string | undefined;
}

/**
 * Searches for the simplest input that a program gets wrong.
 * @returns the value that `arbiter-grader hunt --reporter json` prints
 * @throws SetupError if the adapter cannot generate inputs, or the program cannot start
 */
export async function huntProgram(options: HuntOptions): Promise<ProgramReport> {
  const settings = await resolveSettings(options);
  const task = namedTask(settings);
  checkCommand(options.command, settings, !settings.recipe.build);
  return withGrading(settings, { keepsResults: false }, (resources) =>
    huntIn(settings, resources, task, options),
  );
}

async function huntIn(
  settings: Settings,
  resources: Resources,
  task: Task,
  options: HuntOptions,
): Promise<Outcome> {
  const { cwd, emit } = settings;
  const { command, save } = options;
  const plan: HuntPlan = {
    seed: options.seed ?? DEFAULT_HUNT.seed,
    runs: options.runs ?? DEFAULT_HUNT.runs,
    shrinkRuns: options.shrinkRuns ?? DEFAULT_HUNT.shrinkRuns,
  };
  const folder = save === undefined ? undefined : await openTestFolder(cwd, save, task);
  const secrets = ownSecrets(settings, resources.scratch);
  const submission = ownProgram(settings, resources.blobs, onlySecrets(secrets));
  if (submission.problem !== undefined) throw new SetupError(submission.problem);
  const suite = { name: '', tests: [], ...plainSetup(settings, command) };
  const runner = createJobRunner(settings, resources, secrets);
  const program = refusingFalseStart(
    programSuspect(runner, task, submission.source, suite),
    command,
    settings,
  );
  const { runs, find } = await withProgress(
    emit,
    { stage: 'hunting', total: plan.runs },
    (onRun) => {
      const onFind = (): void => emit({ kind: 'status', text: 'Found a failure. Shrinking it…' });
      return hunt(task, program, plan, { onRun, onFind });
    },
  );
  const saved = find && folder?.add(find.smallest);
  const name = `${find ? `input ${runs}` : count(runs, 'input')} of seed ${plan.seed}`;
  const inputFile = saved === undefined ? undefined : resolve(cwd, saved);
  const draft = { ...task, name, input: saved ?? name, inputFile };
  const result = find
    ? await caseOfFind(resources, find, draft, { submission, suite })
    : await passedCase(resources.blobs, draft);
  const fields = { found: find !== undefined, runs, ...(find && fieldsOfFind(find)), saved };
  return {
    kind: 'run',
    title: `hunt in ${task.adapter.id}`,
    submissions: [scoreByCases({ submission, cases: [result] })],
    warnings: [],
    extra: { kind: 'hunt', adapter: task.adapter.id, seed: plan.seed, ...fields },
    conclusion: find ? foundIn(runs, saved) : foundNothing(runs, plan),
  };
}

async function passedCase(
  blobs: Blobs,
  draft: Task & { name: string; input: string },
): Promise<CaseResult> {
  const test = await prepareTest(
    blobs,
    { ...draft, adapter: undefined },
    { input: '', expected: '' },
  );
  return caseResult(test, { verdict: 'pass', timeMs: 0 });
}

function foundIn(runs: number, saved: string | undefined): string {
  const next = saved ? `It is saved as ${saved}.` : 'To keep it as a test, add --save DIR.';
  return `Found a failure in ${count(runs, 'run')}. ${next}`;
}

function foundNothing(runs: number, plan: HuntPlan): string {
  const more =
    runs < plan.runs
      ? 'The adapter could generate no other input.'
      : 'To look further, raise --runs or give another --seed.';
  return `No failure in ${count(runs, 'run')}. ${more}`;
}
