export const SANDBOX_CHOICES = ['auto', 'bwrap', 'none'] as const;

export type SandboxChoice = (typeof SANDBOX_CHOICES)[number];

/** What a program may see. All paths are absolute, and are the same inside as outside. */
export interface View {
  /** Its own files: a submission's copy, or the working folder. */
  readonly root: string;
  /** Where it starts: `root` or a folder in it. */
  readonly cwd: string;
  /** Whether what it writes in `root` stays there, as a build's products must. */
  readonly keepsWrites: boolean;
  /** More files and folders to show, read-only. */
  readonly visible: readonly string[];
  /** Files and folders to hide, even where they lie inside something that is shown. */
  readonly hidden: readonly string[];
}

/** Turns a command into one that runs it confined. */
export type Confine = (command: readonly string[]) => readonly string[];

export interface Sandbox {
  readonly kind: 'bwrap' | 'none';
  /** What a reader of the grades should know about it, as sentences. */
  readonly notes: readonly string[];
  /** `view` is called only if it matters. */
  prepare(view: () => View): Confine;
}
