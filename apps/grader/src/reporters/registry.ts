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
};
