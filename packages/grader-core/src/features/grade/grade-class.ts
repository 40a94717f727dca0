// The pipeline: load the course, plan the jobs, run them, score, report.
import { resolve } from 'node:path';
import { SetupError } from '@proj/adapter-api';
import { scoreClass } from '../../course/gradebook/score-class.js';
import { DEFAULT_RUBRIC, loadRubric, type LoadedRubric } from '../../course/rubric/load-rubric.js';
import { misplacedDrivers } from '../../course/suites/check-command.js';
import { runnableSuites } from '../../course/suites/load-course.js';
import type { ClassReport } from '../../model/json-report.js';
import type {
  ClassFiles,
  CourseOptions,
  GradingOptions,
  SimilarityOptions,
  StudentChoice,
  UploadOptions,
} from '../../model/options.js';
import type { Settings } from '../../model/settings.js';
import { findingsTable } from '../../reports/findings.js';
import { planCases, runCases } from '../../run/run-cases.js';
import { forgottenFlags } from '../../run/state/earlier-flags.js';
import { prepareHunt, type ClassHuntOptions } from '../hunt/hunt-class.js';
import { loadComments } from '../mistakes/comments.js';
import { groupMistakes } from '../mistakes/group-mistakes.js';
import { suspectTests } from '../mistakes/suspect-tests.js';
import { checkUploadOptions } from '../platform-formats.js';
import { resolveSettings } from '../resolve-settings.js';
import { compareIfAsked } from '../similarity/find-similar.js';
import { withGrading } from '../with-grading.js';
import { chosenFirst } from './choose-students.js';
import { loadClass } from './load-class.js';

export interface ClassOptions
  extends
    GradingOptions,
    CourseOptions,
    ClassFiles,
    ClassHuntOptions,
    SimilarityOptions,
    StudentChoice,
    UploadOptions {
  /** A folder or a zip that holds every submission, as it was downloaded. */
  readonly submissions: string;
  /** The path of the staff's comments and deductions for groups that make one mistake. */
  readonly comments?: string | undefined;
}

/**
 * Grades every submission of a class. Results are kept in the state folder, so that the next call
 * runs only what has changed.
 * @returns the value that `arbiter-grader class --reporter json` prints
 * @throws SetupError if the class cannot be graded as it was asked for
 */
export async function gradeClass(options: ClassOptions): Promise<ClassReport> {
  if (typeof options.submissions !== 'string')
    throw new SetupError('submissions must be the path of a folder or a zip');
  const settings = await resolveSettings(options);
  checkUploadOptions(settings, options);
  const rubric = await loadRubric(options, settings);
  const comments = loadComments(options.comments, settings);
  return withGrading(settings, { keepsResults: true }, async (resources) => {
    const cohort = await loadClass(settings, resources, rubric, options);
    const hunt = options.hunt ? await prepareHunt(settings, resources, cohort, options) : undefined;
    const similarity = await compareIfAsked(settings, resources, cohort, options);
    const plans = planCases(cohort.submissions, cohort.suites.flatMap(runnableSuites));
    const graded = await runCases(cohort.runner, plans, settings.emit);
    const hunted = await hunt?.();
    const findings = hunted?.findings;
    const grouping = await groupMistakes(settings, cohort.runner, { graded, findings }, comments);
    const gradebook = await scoreClass(settings, cohort, graded, findings, grouping.comments);
    const subjects = subjectsOf(settings, rubric, options);
    return {
      kind: 'class',
      title: rubric.rubric.title ?? options.submissions,
      subjects,
      submissions: chosenFirst(gradebook.reports, cohort.chosen.members),
      isPartial: cohort.chosen.members.length > 0,
      roster: cohort.people.sheet,
      upload: { column: options.column, scale: options.scale },
      mistakes: grouping.groups,
      suspectTests: suspectTests(graded),
      similar: similarity?.pairs,
      jobs: cohort.runner.counts,
      alert: gradebook.alert,
      extra: hunted?.extra,
      tables: hunted && [findingsTable(gradebook.reports), ...(hunted.tables ?? [])],
      warnings: [
        ...(gradebook.alert ? [gradebook.alert] : []),
        ...forgottenFlags(resources.state, subjects[0], options),
        ...cohort.warnings,
        ...gradebook.warnings,
        ...grouping.warnings,
        ...(hunted?.warnings ?? []),
        ...(similarity?.warnings ?? []),
        ...misplacedDrivers(options.command ?? [], settings, { ...cohort, ...gradebook }),
      ],
    };
  });
}

/** A state folder of version 1 may keep the grades of a class with no rubric under its tests alone. */
function subjectsOf(
  { cwd, only, task }: Settings,
  rubric: LoadedRubric,
  options: ClassOptions,
): [string, ...string[]] {
  const tests = resolve(cwd, options.tests ?? rubric.tests ?? task?.tests ?? '.');
  const current = [tests, rubric.file ?? rubric.name, ...only].join('\n');
  return rubric.name === DEFAULT_RUBRIC ? [current, [tests, ...only].join('\n')] : [current];
}
