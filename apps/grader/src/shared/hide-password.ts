import { closeSync, openSync, readFileSync, writeSync } from 'node:fs';
import { PASSWORD_VARIABLE } from '@proj/grader-core';
import type { Io } from '@proj/program';

/** Of /proc/PID/stat, counted from after the program's name. See proc(5). */
const ENV_START_FIELD = 47;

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

/**
 * Clears the queue's password from the places where other processes could look it up.
 * @returns a copy of the variables as they were, which still holds the password
 */
export function takePassword(env: Io['env']): Io['env'] {
  const copy = { ...env };
  // With it, ioredis logs each command that it sends, AUTH too.
  delete process.env.DEBUG;
  maskArguments();
  try {
    maskEnvironment();
  } catch {
    // There is no /proc here, or it is read-only. A sandbox hides it in any case.
  }
  return copy;
}

/** The title overwrites the arguments that `ps` shows to every user. */
function maskArguments(): void {
  const words = process.argv.slice(2);
  const masked = words.map(withoutCredentials);
  if (masked.some((word, index) => word !== words[index])) {
    process.title = ['arbiter-grader', ...masked].join(' ');
  }
}

/**
 * A program that is not sandboxed can read /proc/PID/environ. That shows the memory in which the
 * variables arrived, and deleting one leaves that memory as it was. Node 20 cannot replace its
 * own process or make it unreadable, so the only way to keep this guard is to overwrite the value.
 */
function maskEnvironment(): void {
  const variables = readFileSync('/proc/self/environ', 'latin1');
  const found = new RegExp(`(?<=(?:^|\0)${PASSWORD_VARIABLE}=)[^\0]+`).exec(variables);
  if (!found) return;
  const stat = readFileSync('/proc/self/stat', 'latin1');
  const start = Number(stat.slice(stat.lastIndexOf(')') + 2).split(' ')[ENV_START_FIELD]);
  const memory = openSync('/proc/self/mem', 'r+');
  try {
    if (start > 0) writeSync(memory, '\0'.repeat(found[0].length), start + found.index);
  } finally {
    closeSync(memory);
  }
}
