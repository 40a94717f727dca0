import { EXIT, ExitError, type Input } from '@proj/program';
import type { Diagnostic } from '@proj/text';

/** An input that is too large or is damaged spoils only itself. Anything else ends the program. */
export function unreadable(error: unknown, input: Input): Diagnostic {
  if (!(error instanceof ExitError) || error.status !== EXIT.failure) throw error;
  return { message: error.message.replace(`${input.name}: `, ''), hint: error.hint };
}
