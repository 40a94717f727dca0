import type { Sandbox } from './sandbox.js';

/** Limits still hold, but a program can reach all that the grader can. */
export function noSandbox(reason: string): Sandbox {
  return {
    kind: 'none',
    notes: [`Programs were not sandboxed: ${reason}.`],
    prepare: () => ({ wrap: (command) => command }),
  };
}
