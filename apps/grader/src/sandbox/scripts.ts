import { dirname, isAbsolute, resolve } from 'node:path';
import { isExecutable, realPath, statOf } from '../paths.js';
import { readPart } from '../process/streams.js';

const READ_BYTES = 8192;
const INTERPRETER = /(^|\/)(exec|node|python[\d.]*|java|ruby|racket|perl|(ba|da|z)?sh)$/;
const SOURCE = /\.([cm]?[jt]s|py|jar|rb|rkt|pl|sh)$/;

/**
 * The programs that a script starts: its interpreter, and for a shell script each program that it
 * runs by its path. The files that it merely reads are not among them.
 */
export function programsStartedBy(script: string, cwd: string): string[] {
  const text = startOfFile(script);
  const [, interpreter = '', argument = ''] = /^#!\s*(\S+)[ \t]*(\S*)/.exec(text) ?? [];
  const found = isAbsolute(interpreter) ? [interpreter] : [];
  if (![interpreter, argument, script].some((word) => /\b(ba|da|z)?sh$/.test(word))) return found;

  // Any expansion at the start of a path is taken for the usual one: the script's own folder.
  const plain = text.replace(
    /"?(\$\((?:[^()]|\([^()]*\))*\)|`[^`]*`|\$\{[^}]*\}|\$\w+)"?(?=\/)/g,
    (all) => ((all.match(/^"|"$/g) ?? []).length === 1 ? '"\0' : '\0'),
  );
  for (const statement of plain.split(/[\n;|&]+/)) {
    const words = statement.match(/("[^"]*"|'[^']*'|[^\s"'])+/g) ?? [];
    words.forEach((quoted, index) => {
      const word = quoted.replace(/["']/g, '').replace(/^\0/, () => dirname(realPath(script)));
      const path = resolve(cwd, word);
      const isRun = index === 0 || words.slice(0, index).some((before) => INTERPRETER.test(before));
      const isProgram = SOURCE.test(word) ? statOf(path) : isExecutable(path);
      if (isRun && word.includes('/') && isProgram) found.push(path);
    });
  }
  return found;
}

function startOfFile(path: string): string {
  try {
    return statOf(path)?.isFile() ? readPart(path, 0, READ_BYTES).toString() : '';
  } catch {
    return '';
  }
}
