export { causeOf, errorCode } from '@proj/text';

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
