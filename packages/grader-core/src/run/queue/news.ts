import type { Io } from '@proj/program';
import { oneLine } from '@proj/text';

/** Prints a line on standard error, over a progress bar if there is one. */
export function announcer({ stderr }: Io): (news: string) => void {
  return (news) => stderr.write(`${stderr.isTerminal ? '\r\x1b[2K' : ''}${oneLine(news)}\n`);
}
