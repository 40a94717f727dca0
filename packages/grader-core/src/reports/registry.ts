import type { ReporterKind } from './reporter.js';

/** Every format, by its name in `--reporter`. Each is loaded only when asked for. */
export const REPORTERS: Readonly<Record<string, ReporterKind>> = {
  terminal: {
    description: 'for people',
    load: async () => (await import('./terminal.js')).terminalReporter,
  },
  json: {
    description: 'for programs',
    load: async () => (await import('./json.js')).jsonReporter,
  },
  html: {
    description: 'one page to explore',
    load: async () => (await import('./html/html.js')).htmlReporter,
  },
  csv: {
    description: 'a gradebook',
    load: async () => (await import('./csv.js')).csvReporter,
  },
  feedback: {
    description: 'a text file for each student',
    writesFolder: true,
    load: async () => (await import('./feedback.js')).feedbackReporter,
  },
  junit: {
    description: 'JUnit XML',
    load: async () => (await import('./junit.js')).junitReporter,
  },
  tap: {
    description: 'the Test Anything Protocol',
    load: async () => (await import('./tap.js')).tapReporter,
  },
  gradescope: {
    description: 'results.json',
    load: async () => (await import('./gradescope.js')).gradescopeReporter,
  },
};
