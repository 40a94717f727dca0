/** What tools and operating systems leave in a folder, and nobody means to hand in or grade. */
export function isClutter(name: string): boolean {
  return (
    name.startsWith('.') ||
    [
      '__MACOSX',
      '__pycache__',
      'node_modules',
      'Thumbs.db',
      'desktop.ini',
      'Desktop.ini',
      'Icon\r',
    ].includes(name)
  );
}
