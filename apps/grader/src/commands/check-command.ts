import { isAbsolute, resolve } from 'node:path';
import { ExitError, type Io } from '@proj/program';
import { findOnPath, isExecutable, statOf } from '../paths.js';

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
  if (!/[/\\]/.test(file) || /\s/.test(file)) {
    if (findOnPath(file, io.env.PATH)) return;
    if (/\s/.test(file) && !statOf(resolve(io.cwd, file))) {
      const hint = `write the command without quotes around it, or as: -- sh -c '${file}'`;
      if (inPlace || !file.startsWith('.'))
        throw new ExitError(`${file}: command not found`, { hint });
    } else if (!/[/\\]/.test(file)) {
      const hint = `for a file in the program's folder, write ./${file}`;
      throw new ExitError(`${file}: command not found`, { hint });
    }
  }
  const path = resolve(io.cwd, file);
  if ((!inPlace && !isAbsolute(file)) || isExecutable(path)) return;
  if (!statOf(path)) throw new ExitError(`${file}: no such file`);
  throw new ExitError(`${file}: it is not executable`, {
    hint: `run chmod +x ${file}, or name its interpreter before it`,
  });
}
