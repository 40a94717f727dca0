import { causeOf, EXIT, ExitError } from '../errors.js';

/** A decoder's error as bad input. One of ours, such as a failure to read, is passed on as it is. */
export function damaged(name: string, format: string, error: unknown): ExitError {
  if (error instanceof ExitError) return error;
  const message = `${name}: the ${format} data is damaged (${causeOf(error)})`;
  return new ExitError(message, { status: EXIT.failure });
}
