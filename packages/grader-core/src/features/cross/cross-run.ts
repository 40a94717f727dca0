// The work of `arbiter-grader cross`: the class pipeline, on tests that the class wrote.
import { posix, resolve } from 'node:path';
import { SetupError } from '@proj/adapter-api';
import { readTask } from '../../commands/oracle-options.js';
import { folderFaults } from '../../course/rubric/field-faults.js';
import {
  findWritten,
  recogniseTask,
  shelvesOf,
  shelvesOfPool,
  type Shelf,
  type Written,
} from '../../inputs/student-tests/written.js';
import { expectedBy, loadSubmissions } from '../../inputs/submissions/load-submissions.js';
import type { Submission } from '../../model/submission.js';
import { gradeSubmissions } from '../../run/run-cases.js';
import { publish } from '../publish.js';
import { scoreByCases } from '../score.js';
import type { Session } from '../session.js';
import { sift, type Sifted } from './sift.js';
import { crossTables, standingsOf, whoFailsWhose } from './standings.js';

export interface CrossCall {
  readonly submissions: string;
  readonly command: readonly string[];
  /** Where the tests are, if not in the submissions. */
  readonly pool: string | undefined;
  /** Inside each submission. */
  readonly folder: string | undefined;
}

export async function crossRun(session: Session, call: CrossCall): Promise<void> {
  const { settings, catalogue, io } = session;
  const [outside] = folderFaults(call);
  if (outside) throw new SetupError(`--folder ${call.folder}: ${outside.message}`);
  const folder = posix.normalize(call.folder ?? '.').replace(/\/$/, '');
  const recipe = { ...settings.recipe, command: call.command, folder };
  const pooled = call.pool === undefined ? undefined : shelvesOfPool(session, call.pool);
  const { submissions, warnings } = await loadSubmissions(
    session,
    call.submissions,
    expectedBy(recipe),
  );
  const own: Shelf[] = [];
  for (const submission of submissions) own.push(...(await shelvesOf(session, submission, folder)));

  const shelves = pooled ?? own;
  const adapter =
    settings.adapter ?? (await recogniseTask(shelves, [...catalogue.adapters.values()]));
  const task = readTask({ ...settings, adapter }, session);
  const sifted = await sift(session.blobs, task, findWritten(shelves, adapter, submissions));
  if (sifted.kept.length === 0) throw nothingToRun(call, sifted);

  const tests = sifted.kept.map(({ test }) => test);
  const suite = { name: '', tests, recipe, limits: settings.limits };
  const programs = withoutAnswers(submissions, findWritten(own, adapter, submissions));
  const graded = await gradeSubmissions(session, programs, () => [suite]);
  const failing = whoFailsWhose(sifted, graded);
  const authors = standingsOf(sifted, failing);
  const kept = sifted.kept.map(({ test, authors }) => ({ name: test.name, authors: [...authors] }));
  await publish(session, {
    kind: 'cross',
    title: call.submissions,
    subject: [resolve(io.cwd, call.pool ?? call.submissions), folder, adapter.id].join('\n'),
    submissions: graded.map(scoreByCases),
    warnings,
    extra: { adapter: adapter.id, tests: kept, dropped: sifted.dropped, authors, failing },
    tables: crossTables(sifted, failing, authors),
  });
}

/** A program must not pass its author's tests, or a classmate's copy of them, by reading the answers. */
function withoutAnswers(submissions: readonly Submission[], own: readonly Written[]): Submission[] {
  const answers = new Map(submissions.map((submission) => [submission, [] as string[]]));
  for (const { shelf, expected } of own) {
    if (shelf.owner && expected) answers.get(shelf.owner)?.push(shelf.prefix + expected);
  }
  return [...answers].map(([submission, hidden]) =>
    submission.source.kind === 'tree' && hidden.length > 0
      ? { ...submission, source: { ...submission.source, hidden } }
      : submission,
  );
}

function nothingToRun({ pool, submissions }: CrossCall, { dropped }: Sifted): SetupError {
  const [first] = dropped;
  if (first) {
    return new SetupError(`no test is sound; the first is ${first.name}: ${first.message}`);
  }
  const hint =
    pool === undefined ? 'if the tests are elsewhere, name their folder with --pool' : undefined;
  return new SetupError(`${pool ?? submissions}: there is no test in it`, { hint });
}
