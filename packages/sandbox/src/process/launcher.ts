import type { ProcessTree } from './process-tree.js';

/** One process to start, with a file for each of its three streams. */
export interface Launch {
  readonly command: readonly string[];
  readonly cwd: string;
  readonly env: Readonly<Record<string, string>>;
  readonly stdin: string;
  readonly stdout: string;
  readonly stderr: string;
  /** For the kernel to enforce on each process, even if the grader has died. */
  readonly cpuSeconds: number;
  readonly fileBytes: number;
}

/** Starts processes, one at a time, in a process group that holds nothing of the grader's. */
export interface Launcher {
  /** Follows the processes of its next launch, which inherit this `NAME=value` and this file. */
  follow(marks: { readonly variable: string; readonly stderr: string }): ProcessTree | undefined;
  /** False once it has been killed. */
  readonly isAlive: boolean;
  /** The exit status, which is 128 + N after signal N. */
  launch(launch: Launch): Promise<number>;
  /** Kills the whole group. */
  kill(): void;
}
