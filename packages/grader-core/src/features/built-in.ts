// The grader's own reporters, checks and sources. They come in as any plugin's do.
import type { Destination, PluginExports, Reporter, ReporterKind } from '@proj/adapter-api';
import { commandCheck } from '../course/checks/command.js';
import { filesCheck } from '../course/checks/files.js';
import { huntCheck } from '../course/checks/hunt.js';
import { pairsCheck } from '../course/checks/pairs.js';
import { strengthCheck } from '../course/checks/strength.js';
import { autograderSource } from '../inputs/sources/autograder.js';
import { canvasSource } from '../inputs/sources/canvas.js';
import { gradescopeSource } from '../inputs/sources/gradescope.js';
import { plainSource } from '../inputs/sources/plain.js';
import { jsonReporter } from '../reports/json.js';

/** A format's code is loaded only when the format is asked for. */
function reporter(
  name: string,
  description: string,
  load: () => Promise<(destination: Destination) => Reporter>,
): ReporterKind {
  return { name, description, open: async (destination) => (await load())(destination) };
}

export const builtInFormats: PluginExports = {
  reporters: [
    reporter(
      'terminal',
      'for people',
      async () => (await import('../reports/terminal.js')).terminalReporter,
    ),
    { name: 'json', description: 'for programs', open: jsonReporter },
    reporter(
      'html',
      'one page to explore',
      async () => (await import('../reports/html/html.js')).htmlReporter,
    ),
    reporter('csv', 'a gradebook', async () => (await import('../reports/csv.js')).csvReporter),
    {
      ...reporter(
        'feedback',
        'a text file for each student',
        async () => (await import('../reports/feedback.js')).feedbackReporter,
      ),
      writesFolder: true,
    },
    reporter('junit', 'JUnit XML', async () => (await import('../reports/junit.js')).junitReporter),
    reporter(
      'tap',
      'the Test Anything Protocol',
      async () => (await import('../reports/tap.js')).tapReporter,
    ),
    reporter(
      'gradescope',
      'results.json',
      async () => (await import('../reports/gradescope.js')).gradescopeReporter,
    ),
  ],
  checks: [filesCheck, pairsCheck, commandCheck, huntCheck, strengthCheck],
};

/** Sources are asked in the order in which they were loaded, so these come after users' plugins. */
export const builtInSources: PluginExports = {
  sources: [autograderSource, gradescopeSource, canvasSource, plainSource],
};
