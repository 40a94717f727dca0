// The reporters whose files go back to a learning platform, or to students.
import { SetupError, type ReporterKind } from '@proj/adapter-api';
import type { UploadOptions } from '../model/options.js';
import type { Settings } from '../model/settings.js';
import type * as Pages from '../reports/pages/pages.js';
import { lazyReporter } from './lazy-reporter.js';

const gradebooks = [
  lazyReporter(
    'canvas',
    'a gradebook for Canvas',
    async () => (await import('../reports/platforms/canvas.js')).canvasReporter,
  ),
  lazyReporter(
    'moodle',
    "Moodle's grading worksheet",
    async () => (await import('../reports/platforms/moodle.js')).moodleReporter,
  ),
  lazyReporter(
    'blackboard',
    'a gradebook for Blackboard',
    async () => (await import('../reports/platforms/blackboard.js')).blackboardReporter,
  ),
  lazyReporter(
    'brightspace',
    'a gradebook for Brightspace',
    async () => (await import('../reports/platforms/brightspace.js')).brightspaceReporter,
  ),
  lazyReporter(
    'markus',
    'marks for MarkUs',
    async () => (await import('../reports/platforms/markus.js')).markusReporter,
  ),
];

const pages = (): Promise<typeof Pages> => import('../reports/pages/pages.js');

export const platformReporters: readonly ReporterKind[] = [
  ...gradebooks,
  {
    ...lazyReporter('pages', 'a page for each student', async () => (await pages()).pagesReporter),
    writesFolder: true,
  },
  lazyReporter(
    'pages-zip',
    'those pages in a zip',
    async () => (await pages()).zippedPagesReporter,
  ),
  lazyReporter('preview', "one student's page", async () => (await pages()).previewReporter),
  lazyReporter(
    'mail-merge',
    "each student's address, score and page",
    async () => (await pages()).mailMergeReporter,
  ),
];

/** @throws SetupError if `--column` or `--scale` is given, and no reporter would use it */
export function checkUploadOptions({ reporters, plugins }: Settings, options: UploadOptions): void {
  const flag = options.column !== undefined ? '--column' : options.scale && '--scale';
  const names = gradebooks.map(({ name }) => name);
  // A plugin's reporter is shown these options too.
  if (!flag || plugins.length > 0 || reporters.some(({ name }) => names.includes(name))) return;
  throw new SetupError(`${flag} is for a platform's gradebook, and none is being written`, {
    hint: `add --reporter with one of ${names.join(', ')}`,
  });
}
