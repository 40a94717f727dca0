/**
 * The work cannot be done as it was asked for: the call, a staff file, a plugin or the machine is
 * at fault, and never a student. The message is for the user, and the hint says what to try.
 */
export class SetupError extends Error {
  override readonly name: string = 'SetupError';
  readonly hint: string | undefined;

  constructor(message: string, details: { readonly hint?: string | undefined } = {}) {
    super(message);
    this.hint = details.hint;
  }
}
