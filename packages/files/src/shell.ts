/** A word as a POSIX shell must be given it, to read it back unchanged. */
export function shellWord(word: string): string {
  return /^[\w@%+:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

export function shellLine(words: readonly string[]): string {
  return words.map(shellWord).join(' ');
}

/** The command that has the system's shell run a line. */
export function throughShell(line: string): string[] {
  return process.platform === 'win32' ? ['cmd.exe', '/d', '/c', line] : ['/bin/sh', '-c', line];
}
