/** Exit statuses of both programs. */
export const EXIT = { success: 0, failure: 1, couldNotRun: 2 } as const;

export type ExitStatus = (typeof EXIT)[keyof typeof EXIT];

/** Ends the program with a message. By default it is a wrong call, or work that could not start. */
export class ExitError extends Error {
  override readonly name: string = 'ExitError';
  readonly status: ExitStatus;
  readonly hint: string | undefined;

  constructor(message: string, details: { status?: ExitStatus; hint?: string } = {}) {
    super(message);
    this.status = details.status ?? EXIT.couldNotRun;
    this.hint = details.hint;
  }
}

const SYSTEM_CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'no such file or folder',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EISDIR: 'it is a folder, not a file',
  ENOTDIR: 'it is not a folder',
  ENOSPC: 'the disk is full',
  EROFS: 'the disk is read-only',
};

/** The `code` of a system error, such as `ENOENT`. */
export function errorCode(error: unknown): string | undefined {
  const code: unknown = error instanceof Error && 'code' in error ? error.code : undefined;
  return typeof code === 'string' ? code : undefined;
}

/** Why something failed, in plain words and with no stack trace. */
export function causeOf(error: unknown): string {
  const plain = SYSTEM_CAUSES[errorCode(error) ?? ''];
  return plain ?? (error instanceof Error ? error.message : String(error));
}
