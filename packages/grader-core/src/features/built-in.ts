// The grader's own reporters, checks and sources. They come in as any plugin's do.
import type { PluginExports } from '@proj/adapter-api';
import { commandCheck } from '../course/checks/command.js';
import { filesCheck } from '../course/checks/files.js';
import { huntCheck } from '../course/checks/hunt.js';
import { pairsCheck } from '../course/checks/pairs.js';
import { scriptCheck } from '../course/checks/script.js';
import { strengthCheck } from '../course/checks/strength.js';
import { autograderSource } from '../inputs/sources/autograder.js';
import { blackboardSource } from '../inputs/sources/blackboard.js';
import { brightspaceSource } from '../inputs/sources/brightspace.js';
import { canvasSource } from '../inputs/sources/canvas.js';
import { gradescopeSource } from '../inputs/sources/gradescope.js';
import { markusSource } from '../inputs/sources/markus.js';
import { moodleSource } from '../inputs/sources/moodle.js';
import { plainSource } from '../inputs/sources/plain.js';
import { jsonReporter } from '../reports/json.js';
import { lazyReporter } from './lazy-reporter.js';
import { platformReporters } from './platform-formats.js';

export const builtInFormats: PluginExports = {
  reporters: [
    lazyReporter(
      'terminal',
      'for people',
      async () => (await import('../reports/terminal.js')).terminalReporter,
    ),
    { name: 'json', description: 'for programs', open: jsonReporter },
    lazyReporter(
      'html',
      'one page to explore',
      async () => (await import('../reports/html/html.js')).htmlReporter,
    ),
    lazyReporter('csv', 'a gradebook', async () => (await import('../reports/csv.js')).csvReporter),
    {
      ...lazyReporter(
        'feedback',
        'a text file for each student',
        async () => (await import('../reports/feedback.js')).feedbackReporter,
      ),
      writesFolder: true,
    },
    {
      ...lazyReporter(
        'marks',
        'a sheet of proposed marks, with evidence, to correct and pass to --marks',
        async () => (await import('../reports/marks-sheet.js')).marksSheetReporter,
      ),
      needsProposals: true,
    },
    lazyReporter(
      'junit',
      'JUnit XML',
      async () => (await import('../reports/junit.js')).junitReporter,
    ),
    lazyReporter(
      'tap',
      'the Test Anything Protocol',
      async () => (await import('../reports/tap.js')).tapReporter,
    ),
    lazyReporter(
      'gradescope',
      'results.json',
      async () => (await import('../reports/gradescope.js')).gradescopeReporter,
    ),
    ...platformReporters,
  ],
  checks: [filesCheck, pairsCheck, commandCheck, scriptCheck, huntCheck, strengthCheck],
};

/** Sources are asked in the order in which they were loaded, so these come after users' plugins. */
export const builtInSources: PluginExports = {
  sources: [
    autograderSource,
    gradescopeSource,
    moodleSource,
    blackboardSource,
    brightspaceSource,
    canvasSource,
    markusSource,
    plainSource,
  ],
};
