import picomatch from 'picomatch';

/** Whether a path is one of these, or matches one: `*` stays in a folder, and `**` crosses them. */
export function matcher(patterns: readonly string[]): (path: string) => boolean {
  const matches = picomatch([...patterns], { dot: true, nonegate: true });
  return (path) => patterns.includes(path) || matches(path);
}
