import { runProgram, type Io } from '@proj/program';
import manifest from '../package.json' with { type: 'json' };

/** Runs `arbiter-grader`, and gives its exit status. */
export function main(args: readonly string[], io: Io): Promise<number> {
  return runProgram(
    {
      name: 'arbiter-grader',
      version: manifest.version,
      description: 'An autograder that knows the right answer.',
      define() {},
    },
    args,
    io,
  );
}
