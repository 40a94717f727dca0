// What the page and the worker tell each other.
import type { CheckedPart } from '@proj/oracle';

export interface CheckRequest {
  readonly game: string;
  /** Each file's name and text. */
  readonly files: Readonly<Record<string, string>>;
  /** The file in the editor. */
  readonly shown: string;
  /** The one suite to check, where each has a program of its own. */
  readonly part: string | undefined;
  readonly seed: number;
}

export interface CheckResult {
  /** The version of Python, such as `3.14`. */
  readonly python: string;
  /** The file that was run, and the name that it was given for that. */
  readonly program: { readonly file: string; readonly runAs: string };
  /** What the course forbids and the program does. */
  readonly forbidden: readonly string[];
  readonly parts: readonly (CheckedPart & { readonly picture: string | undefined })[];
}

export interface Progress {
  readonly text: string;
  /** From 0 to 1, where it is known. */
  readonly share?: number | undefined;
}

export type WorkerMessage =
  | ({ readonly kind: 'progress' } & Progress)
  /** The program is about to be run. The worker is silent until it ends. */
  | { readonly kind: 'running'; readonly input: string; readonly seconds: number }
  | { readonly kind: 'done'; readonly result: CheckResult }
  | { readonly kind: 'failed'; readonly message: string };
