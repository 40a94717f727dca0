import type { Io } from '@proj/program';

const CREDENTIALS = /((?:redis|valkey)s?:\/\/).*@/gi;

/** Text without the user and password of any server's address in it. */
export function withoutCredentials(text: string): string {
  return text.replace(CREDENTIALS, '$1*@');
}

/**
 * Messages quote what was typed, so an address in the wrong place, or after a misspelt option,
 * would put its password in a log.
 */
export function guardMessages(args: readonly string[], io: Io): Io {
  if (args.every((word) => withoutCredentials(word) === word)) return io;
  const write = (data: string | Uint8Array): void =>
    io.stderr.write(typeof data === 'string' ? withoutCredentials(data) : data);
  return { ...io, stderr: { ...io.stderr, write } };
}
