import { splitLines } from '@proj/text';

/** Where a program stopped, as its runtime tells it. */
export interface ErrorPlace {
  /** The file's name, with no folder. */
  readonly file: string;
  readonly line: number;
  /** Such as `KeyError: 'B'`. */
  readonly error: string;
}

const FRAME = /^\s*File "([^"]+)", line (\d+)/;
/** A frame of the standard library or of an installed package, which the student did not write. */
const LIBRARY = /^<|[/\\]lib[/\\]python[\d.]*(\.zip)?[/\\]|\\Lib\\|-packages[/\\]/;

/** The last of the student's own lines in a Python traceback, and the error that ends it. */
export function errorPlace(stderr: string): ErrorPlace | undefined {
  const lines = splitLines(stderr);
  const last = lines.findLastIndex((text) => {
    const path = FRAME.exec(text)?.[1];
    return path !== undefined && !LIBRARY.test(path);
  });
  const [, path, line] = FRAME.exec(lines[last] ?? '') ?? [];
  const error = lines.slice(last + 1).find((text) => /^\S/.test(text));
  if (path === undefined || error === undefined) return undefined;
  return { file: path.split(/[/\\]/).at(-1) ?? path, line: Number(line), error };
}
