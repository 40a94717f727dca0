// The work of `arbiter-grader hunt`. Its outcome is one case, so every reporter can show it.
import { resolve } from 'node:path';
import { SetupError } from '@proj/adapter-api';
import { hunt, type Hunt, type HuntPlan, type Suspect, type Task } from '@proj/oracle';
import { startProgress, type Io } from '@proj/program';
import { count } from '@proj/text';
import { record } from '../../inputs/submissions/record.js';
import { prepareTest } from '../../inputs/tests/prepare-test.js';
import { openTestFolder } from '../../inputs/tests/test-folder.js';
import { programInPlace } from '../../model/submission.js';
import { programSuspect } from '../../run/program-suspect.js';
import { caseResult, type CaseResult } from '../../run/run-cases.js';
import { publish } from '../publish.js';
import { scoreByCases } from '../score.js';
import type { Session } from '../session.js';
import { caseOfFind, fieldsOfFind } from './describe.js';
import { refusingFalseStart } from './false-start.js';

export interface HuntCall {
  readonly task: Task;
  readonly command: readonly string[];
  readonly plan: HuntPlan;
  /** The folder of tests that a find joins. */
  readonly save: string | undefined;
}

export async function huntProgram(session: Session, call: HuntCall): Promise<void> {
  const { io, settings } = session;
  const { task, command, plan } = call;
  const folder = call.save === undefined ? undefined : await openTestFolder(io, call.save, task);
  const inPlace = programInPlace(io.cwd);
  const submission = settings.recipe.build ? record(session, inPlace) : inPlace;
  if (submission.problem !== undefined) throw new SetupError(submission.problem);
  const recipe = { ...settings.recipe, command };
  const suite = { name: '', tests: [], recipe, limits: settings.limits };
  const program = programSuspect(session, task, submission.source, suite);
  const { runs, find } = await watched(
    io,
    task,
    refusingFalseStart(program, command, io.cwd),
    plan,
  );

  const saved = find && folder?.add(find.smallest);
  const name = `${find ? `input ${runs}` : count(runs, 'input')} of seed ${plan.seed}`;
  const inputFile = saved === undefined ? undefined : resolve(io.cwd, saved);
  const draft = { ...task, name, input: saved ?? name, inputFile };
  const result = find
    ? await caseOfFind(session, find, draft, { submission, suite })
    : await passedCase(session, draft);
  const outcome = { found: find !== undefined, runs, ...(find && fieldsOfFind(find)), saved };
  await publish(session, {
    kind: 'run',
    title: `hunt in ${task.adapter.id}`,
    submissions: [scoreByCases({ submission, cases: [result] })],
    warnings: [],
    extra: { kind: 'hunt', adapter: task.adapter.id, seed: plan.seed, ...outcome },
    conclusion: find ? foundIn(runs, saved) : foundNothing(runs, plan),
  });
}

async function watched(io: Io, task: Task, suspect: Suspect, plan: HuntPlan): Promise<Hunt> {
  const progress = await startProgress(io, 'hunting', plan.runs);
  try {
    return await hunt(task, suspect, plan, {
      onRun: () => progress.advance(1),
      onFind() {
        progress.stop();
        if (io.stderr.isTerminal) io.stderr.write('Found a failure. Shrinking it…\n');
      },
    });
  } finally {
    progress.stop();
  }
}

async function passedCase(
  { blobs }: Session,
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
