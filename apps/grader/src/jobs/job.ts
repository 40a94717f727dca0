// Jobs and their results are plain JSON. They name content by hash, so they can run on any machine.
import type { Options } from '@proj/adapter-api';
import type { Limits } from '../process/limits.js';
import type { Hash } from '../store/blobs.js';

export const VERDICTS = [
  'pass',
  'wrong-answer',
  'time-limit',
  'memory-limit',
  'output-limit',
  'crash',
  'build-failed',
  'bad-test',
  'grader-error',
] as const;

export type Verdict = (typeof VERDICTS)[number];

/** A program's files: a tree, run in a scratch copy; or a folder of this machine, run in place. */
export type Source =
  | {
      readonly kind: 'tree';
      readonly tree: Hash;
      readonly name: string;
      /** Its copies of the staff's tests, which a build may use but a case may not read. */
      readonly hidden?: readonly string[] | undefined;
    }
  | { readonly kind: 'folder'; readonly path: string };

/** In a command, a build, `env`, `path` or `visible`, stands for the folder of `support` files. */
export const SUPPORT = '{support}';

/** How to build and start a program. Recipes that differ only in `command` share one build. */
export interface Recipe {
  readonly command: readonly string[];
  /** Where to build and run, inside the submission. All the submission is in view. */
  readonly folder?: string | undefined;
  readonly build?: Build | undefined;
  /** Variables beyond the few that every program gets. */
  readonly env?: Readonly<Record<string, string>> | undefined;
  /** Folders to put first on PATH. */
  readonly path?: readonly string[] | undefined;
  /** Absolute paths on the machine that runs the job, to show read-only in the sandbox. */
  readonly visible?: readonly string[] | undefined;
  /** A tree of the staff's files, such as a driver, which travels with the job. */
  readonly support?: Hash | undefined;
}

export interface Build {
  /** A line for the shell. */
  readonly command: string;
  readonly limits: Limits;
  /** A file in the recipe's folder. If it exists afterwards, a build that failed is good enough. */
  readonly enoughIfExists?: string | undefined;
}

/** Where a course departs from "exit with 0 and print the right answer". */
export interface CaseRules {
  readonly ignoreExitStatus?: boolean | undefined;
  readonly forbidStderr?: boolean | undefined;
  /** Only so much of the output is judged. */
  readonly readKib?: number | undefined;
  /** A run that takes longer by the clock fails, however little CPU time it used. */
  readonly wallSeconds?: number | undefined;
}

interface Execution {
  readonly source: Source;
  readonly recipe: Recipe;
  readonly limits: Limits;
}

/** Build if need be, run on one input, and judge the output. */
export interface CaseJob extends Execution {
  readonly kind: 'case';
  readonly input: Hash;
  readonly expected: Hash;
  /** With none, the output is compared as text. */
  readonly adapter: string | undefined;
  readonly options: Options;
  readonly rules?: CaseRules | undefined;
}

/** Run a command with no input, in a private, writable copy of the built submission. */
export interface CommandJob extends Execution {
  readonly kind: 'command';
}

export type Job = CaseJob | CommandJob;

/** A command passes if it exits with 0. */
export interface JobResult {
  readonly verdict: Verdict;
  /** By the wall clock. */
  readonly timeMs: number;
  /** Why it did not pass. */
  readonly message?: string | undefined;
  /** If the program ended by itself. After signal N, it is 128 + N. */
  readonly exitStatus?: number | undefined;
  /** What it printed, cut if long. A case that passed keeps none. */
  readonly stdout?: string | undefined;
  /** For `build-failed`, the build's log. */
  readonly stderr?: string | undefined;
}
