import { basename, resolve } from 'node:path';
import { SetupError } from '@proj/adapter-api';
import { statOf } from '@proj/files';
import type { Suspect } from '@proj/oracle';
import type { JobResult } from '../../model/job.js';

/** How interpreters say that the script, or the class or module, that they were given is not there. */
const NO_SUCH_FILE = /no such file|cannot find|can(no|')t open|unable to access|not found/i;
const NO_SUCH_PROGRAM = /^Error: Could not find or load main class|^\S+: No module named/;
const SHELL_CANNOT_RUN = [126, 127];

/** A program that never began has not disagreed with the adapter: the call was wrong. */
export function refusingFalseStart(
  program: Suspect,
  command: readonly string[],
  cwd: string,
): Suspect {
  let calls = 0;
  return {
    width: program.width,
    async run(question, hurried) {
      const isFirst = calls++ === 0;
      const result = await program.run(question, hurried);
      const cause = isFirst ? whyNotStarted(result, command, cwd) : undefined;
      if (cause !== undefined) throw new SetupError(cause);
      return result;
    },
  };
}

function whyNotStarted(
  { verdict, message, exitStatus = 0, stdout, stderr = '' }: JobResult,
  command: readonly string[],
  cwd: string,
): string | undefined {
  const withLog = (text: string): string => `${text}\n${stderr}`.trimEnd();
  if (verdict === 'build-failed') return withLog(message ?? 'the build failed');
  if (verdict !== 'crash' || stdout) return undefined;
  const isMissing = (word: string): boolean =>
    /^[^\s-]\S*\.\w+$/.test(word) && stderr.includes(basename(word)) && !statOf(resolve(cwd, word));
  const missing = NO_SUCH_FILE.test(stderr) && command.find(isMissing);
  if (missing) return `${missing}: no such file`;
  const isAbsent = SHELL_CANNOT_RUN.includes(exitStatus) || NO_SUCH_PROGRAM.test(stderr);
  return isAbsent ? withLog(`the program did not start: it ${message}`) : undefined;
}
