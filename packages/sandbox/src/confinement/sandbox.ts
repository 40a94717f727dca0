export const SANDBOX_CHOICES = ['auto', 'bwrap', 'user', 'none'] as const;

export type SandboxChoice = (typeof SANDBOX_CHOICES)[number];

/** What a program may see. All paths are absolute, and are the same inside as outside. */
export interface View {
  /** Its own files: a submission's copy, or the working folder. */
  readonly root: string;
  /** Where it starts: `root` or a folder in it. */
  readonly cwd: string;
  /** False for the user's own folder. */
  readonly isCopy: boolean;
  /** Whether what it writes in `root` stays there, as a build's products must. */
  readonly keepsWrites: boolean;
  /** More files and folders to show, read-only. */
  readonly visible: readonly string[];
  /** The same, but shown even if they lie in a hidden folder. */
  readonly granted: readonly string[];
  /** Files and folders to hide, even where they are named or lie in something that is shown. */
  readonly hidden: readonly string[];
}

export interface Confinement {
  /** Turns a command into one that runs it confined. */
  readonly wrap: (command: readonly string[]) => readonly string[];
  /** After a run that failed with this standard error: why the sandbox is to blame, if it is. */
  readonly failure?: ((stderr: Buffer) => string | undefined) | undefined;
  /** How much memory these processes' files take, where nothing else bounds that. */
  readonly bytesWritten?: ((pids: readonly number[]) => number) | undefined;
}

export interface Sandbox {
  readonly kind: 'bwrap' | 'none';
  /** What a reader of the grades should know about it, as sentences. */
  readonly notes: readonly string[];
  /** `view` is called only if it matters. */
  prepare(view: () => View): Confinement;
}
