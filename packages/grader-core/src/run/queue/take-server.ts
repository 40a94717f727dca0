import { closeSync, openSync, readFileSync, writeSync } from 'node:fs';
import type { Io } from '@proj/program';
import { PASSWORD_VARIABLE, type QueueFlags } from './options.js';
import { withoutCredentials } from './password.js';
import { readServer, type Server } from './server.js';

/** Of /proc/PID/stat, counted from after the program's name. See proc(5). */
const ENV_START_FIELD = 47;

/**
 * Reads how to reach the server, and then clears the password from the places where other
 * processes could look it up. Call it before ioredis is loaded.
 */
export function takeServer(flags: QueueFlags, io: Io): Server {
  const server = readServer(flags, io);
  // With it, ioredis logs each command that it sends, AUTH too.
  delete process.env.DEBUG;
  maskArguments();
  try {
    maskEnvironment();
  } catch {
    // There is no /proc here, or it is read-only. A sandbox hides it in any case.
  }
  return server;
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
 * variables arrived, which deleting one leaves as it was.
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
