import { isAbsolute, resolve } from 'node:path';
import { ExitError, type Io } from '@proj/program';
import { findOnPath, isExecutable, statOf } from '../paths.js';
import { shellWord } from '../shell.js';

/**
 * Refuses a command that could never start, which is a wrong call and not a program's crash. A
 * relative path can be checked only if the program is run `inPlace`, in the working folder.
 */
export function checkCommand(command: readonly string[], io: Io, inPlace: boolean): void {
  const [file] = command;
  if (!file) {
    throw new ExitError('there is no command to grade', {
      hint: 'give it last, after two dashes: -- python3 solve.py',
    });
  }
  const path = resolve(io.cwd, file);
  const isPath = /^\S*[/\\]/.test(file);
  if (isPath && !inPlace && !isAbsolute(file)) return;
  if (isPath ? isExecutable(path) : findOnPath(file, io.env.PATH)) return;
  if (isPath && statOf(path)) {
    const hint = `run chmod +x ${shellWord(file)}, or name its interpreter before it`;
    throw new ExitError(`${file}: it is not executable`, { hint });
  }
  if (/\s/.test(file)) {
    const hint = `write the command without quotes around it, or as: -- sh -c ${shellWord(file)}`;
    throw new ExitError(`${file}: command not found`, { hint });
  }
  if (isPath) throw new ExitError(`${file}: no such file`);
  const hint = `for a file in the program's folder, write ./${file}`;
  throw new ExitError(`${file}: command not found`, { hint });
}
