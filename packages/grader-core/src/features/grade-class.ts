// The class pipeline with a rubric: tests, people, work, grades.
import { resolve } from 'node:path';
import { kindOf } from '../course/checks/kinds.js';
import type { Course, CourseSuite } from '../course/course.js';
import { gradebookOf } from '../course/gradebook/gradebook.js';
import { columnsOf, partsOf, scoreWork } from '../course/gradebook/score-work.js';
import { staffWarnings } from '../course/gradebook/staff-warnings.js';
import { loadSuites, type SuiteFlags } from '../course/load-suites.js';
import { entryOf } from '../course/people/hand-ins.js';
import { readPeople, usersOf, type PeopleFlags } from '../course/people/people.js';
import { readDeadlines, type DeadlineFlags } from '../course/rubric/deadlines.js';
import type { LoadedRubric } from '../course/rubric/load-rubric.js';
import { setupMaker, type SetupFlags } from '../course/setups.js';
import { openTestPool } from '../course/student-pairs.js';
import { createStudentTests } from '../course/student-tests.js';
import { expectedBy, loadSubmissions } from '../inputs/submissions/load-submissions.js';
import { withCollected } from '../inputs/submissions/manifest.js';
import { runCommand } from '../run/job-runner.js';
import { forgottenInputs } from '../run/state/earlier-flags.js';
import { protectInputs } from './protect.js';
import { publish } from './publish.js';
import type { Session } from './session.js';

export interface RubricCall extends SuiteFlags, SetupFlags, PeopleFlags, DeadlineFlags {
  readonly submissions: string;
  readonly pool?: string | undefined;
}

export async function gradeByRubric(
  session: Session,
  loaded: LoadedRubric,
  call: RubricCall,
): Promise<void> {
  const { rubric } = loaded;
  const { checks = [], marks = [] } = rubric;
  const deadlines = readDeadlines(call, rubric);
  const secrets = [loaded.file, call.roster, call.marks, call.submissions].filter(
    (path) => path !== undefined,
  );
  protectInputs(session, secrets);
  session.hide(secrets);
  const setupOf = setupMaker(session, loaded, call);
  const pool = call.pool === undefined ? undefined : openTestPool(session, call.pool);
  const all = await loadSuites(session, loaded, call, setupOf);
  const staffs = all.suites.filter(({ tests }) => tests.length > 0);

  const expects = [
    ...staffs.flatMap((suite) => expectedBy(suite.setup().recipe)),
    ...checks.flatMap((check) => kindOf(check).expects?.(check) ?? []),
  ];
  const arrived = withCollected(
    session,
    call.submissions,
    await loadSubmissions(session, call.submissions, expects),
  );
  const people = readPeople(session, call, {
    scheme: { marks, parts: columnsOf(all.suites, checks) },
    zone: deadlines.zone,
    submissions: arrived.submissions,
  });
  const entries = await Promise.all(
    people.teams.map((team) => entryOf(session, team, people.marksOf, deadlines.exist)),
  );
  const counted = new Set(entries.map(({ submission }) => submission));
  const submissions = arrived.submissions.filter((submission) => counted.has(submission));

  const written = createStudentTests(session, all.suites, { pool, ...usersOf(entries) });
  const suiteNamed = (name: string): CourseSuite =>
    all.suites.find(({ spec }) => spec.name === name) as CourseSuite;
  const course: Course = {
    session,
    suite: suiteNamed,
    studentTests: (submission, suite) => written.of(submission, suiteNamed(suite)),
    run: (submission, running) => runCommand(session, submission, setupOf(running)),
  };
  const suites: CourseSuite[] = [];
  for (const suite of staffs) {
    const isShared = suite.spec.studentTests?.shared && session.settings.only.length === 0;
    const shared = isShared ? await written.shared(submissions, suite) : [];
    suites.push({ ...suite, tests: [...suite.tests, ...shared] });
  }

  const parts = partsOf(course, suites, checks, deadlines.of);
  const work = await scoreWork(course, submissions, suites, parts);
  const ledger = { parts, work, marks, marksOf: people.marksOf, zone: deadlines.zone };
  const policy = {
    late: rubric.late,
    deadline: deadlines.of(),
    twice: rubric.handedInTwice?.percent,
  };
  const tests = resolve(session.io.cwd, call.tests ?? loaded.tests ?? '.');
  const subject = [tests, loaded.file ?? loaded.name, ...session.settings.only].join('\n');
  await publish(session, {
    kind: 'class',
    title: rubric.title ?? call.submissions,
    subject,
    submissions: gradebookOf(entries, { ...ledger, ...policy }),
    warnings: [
      ...forgottenInputs(session.state, subject, call),
      ...[all, arrived, people].flatMap(({ warnings }) => warnings),
      ...staffWarnings(entries, { ...ledger, suites, hasDeadline: deadlines.exist }),
    ],
  });
}
