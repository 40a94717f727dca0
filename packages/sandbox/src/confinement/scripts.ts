import { dirname, isAbsolute, resolve } from 'node:path';
import { isExecutable, realPath, statOf } from '@proj/files';
import { readPart } from '../process/streams.js';

const READ_BYTES = 8192;
const INTERPRETER = /(^|\/)(exec|node|python[\d.]*|java|ruby|racket|perl|(ba|da|z)?sh)$/;
const SOURCE = /\.([cm]?[jt]s|py|jar|rb|rkt|pl|sh)$/;

/** Whether a path is a source file or an executable, as opposed to data. */
export function isProgram(path: string): boolean {
  return SOURCE.test(path) ? statOf(path)?.isFile() === true : isExecutable(path);
}

/**
 * The programs that a script starts: its interpreter, and each one that it runs or loads by its
 * path. The files that it merely reads are not among them.
 */
export function programsStartedBy(script: string, cwd: string): string[] {
  const text = startOfFile(script);
  const [, interpreter = '', argument = ''] = /^#!\s*(\S+)[ \t]*(\S*)/.exec(text) ?? [];
  const found = isAbsolute(interpreter) ? [interpreter] : [];
  const isShell = [interpreter, argument, script].some((word) => /\b(ba|da|z)?sh$/.test(word));
  if (isShell) return [...found, ...startedByShell(text, script, cwd)];
  return interpreter || SOURCE.test(script) ? [...found, ...quotedSources(text, script)] : found;
}

/** Source files named from the root or from above the script, as an import or a wrapper has them. */
function quotedSources(text: string, script: string): string[] {
  return [...text.matchAll(/["'`](?:file:\/\/)?((?:\.\.)?\/[^"'`\n]+)(?=["'`])/g)]
    .map(([, path = '']) => resolve(dirname(realPath(script)), path))
    .filter((path) => SOURCE.test(path) && isProgram(path));
}

function startedByShell(text: string, script: string, cwd: string): string[] {
  const found: string[] = [];
  // Any expansion at the start of a path is taken for the usual one: the script's own folder.
  const plain = text.replace(
    /"?(\$\((?:[^()]|\([^()]*\))*\)|`[^`]*`|\$\{[^}]*\}|\$\w+)"?(?=\/)/g,
    (all) => ((all.match(/^"|"$/g) ?? []).length === 1 ? '"\0' : '\0'),
  );
  for (const statement of plain.split(/[\n;|&]+/)) {
    const words = statement.match(/("[^"]*"|'[^']*'|[^\s"'])+/g) ?? [];
    words.forEach((quoted, index) => {
      // A script may keep a program's path in a variable, to run it later.
      const value = quoted.replace(/^\w+=/, '');
      const word = value.replace(/["']/g, '').replace(/^\0/, () => dirname(realPath(script)));
      const path = resolve(cwd, word);
      const isRun = index === 0 || words.slice(0, index).some((before) => INTERPRETER.test(before));
      if (isRun && word.includes('/') && isProgram(path)) found.push(path);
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
