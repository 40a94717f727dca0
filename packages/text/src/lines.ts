/** A place in a text. Both count from 1. */
export interface Place {
  readonly line: number;
  readonly column: number;
}

/** The lines of a text, whichever of LF, CRLF and CR ends them. A final line end leaves an empty last line. */
export function splitLines(text: string): string[] {
  return text.split(/\r\n|\n|\r/);
}

/** Where the character at `offset` stands. */
export function placeAt(text: string, offset: number): Place {
  const { line, start } = findLine(text, (_, end) => end > offset);
  return { line, column: offset - start + 1 };
}

/** One line of a text, without its line end, or undefined if the text has fewer. */
export function lineAt(text: string, wanted: number): string | undefined {
  const { line, start, end } = findLine(text, (line) => line === wanted);
  return line === wanted ? text.slice(start, end) : undefined;
}

/** The first line that `isIt` accepts, given its number and where the next starts; or the last. */
function findLine(
  text: string,
  isIt: (line: number, next: number) => boolean,
): { line: number; start: number; end: number } {
  const lineEnd = /\r\n|\n|\r/g;
  for (let line = 1, start = 0; ; line++, start = lineEnd.lastIndex) {
    const found = lineEnd.exec(text);
    if (found === null) return { line, start, end: text.length };
    if (isIt(line, lineEnd.lastIndex)) return { line, start, end: found.index };
  }
}
