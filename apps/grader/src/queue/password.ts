import type { Io } from '@proj/program';

const CREDENTIALS = /((?:redis|valkey)s?:\/\/).*@/gi;

/** Text without the user and password of any server's address in it. */
function withoutCredentials(text: string): string {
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

/** Closes the ways in which this process would give a password away. Call it before ioredis loads. */
export function guardProcess(): void {
  // With it, ioredis logs each command that it sends, AUTH too.
  delete process.env.DEBUG;
  const words = process.argv.slice(2);
  const masked = words.map(withoutCredentials);
  // The title overwrites the arguments that `ps` and /proc show to every user.
  if (masked.some((word, index) => word !== words[index])) {
    process.title = ['arbiter-grader', ...masked].join(' ');
  }
}
