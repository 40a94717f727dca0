/** Standard output or standard error. */
export interface Channel {
  /** Returns once the data is written, so memory stays flat however slow the reader is. */
  write(data: string | Uint8Array): void;
  readonly isTerminal: boolean;
  /** Whether to use colour here: on a terminal, unless `NO_COLOR` is set. */
  readonly colour: boolean;
}

/** All that a program knows of its process, so that a test can stand in for it. */
export interface Io {
  readonly stdout: Channel;
  readonly stderr: Channel;
  stdin(): AsyncIterable<Uint8Array>;
  /** The label of the encoding that the user has named for the inputs. */
  readonly encoding?: string;
  readonly cwd: string;
  readonly env: Readonly<Record<string, string | undefined>>;
}
