import type { GraderEvent } from '@proj/grader-core';
import { coloursFor, progressStarter, type Io, type Progress } from '@proj/program';
import { oneLine, showControls } from '@proj/text';

/** Shows the library's events on standard error: a bar for each stage, and a line for each piece of news. */
export async function showEvents(io: Io): Promise<(event: GraderEvent) => void> {
  const { stderr } = io;
  const startBar = await progressStarter(io);
  let bar: Progress | undefined;
  const say = (text: string): void => stderr.write(`${oneLine(text)}\n`);
  const stopBar = (): void => {
    bar?.stop();
    bar = undefined;
  };
  return (event) => {
    switch (event.kind) {
      case 'start':
        bar = startBar(event.stage, event.total);
        return;
      case 'step':
        return bar?.advance(1);
      case 'finish':
        return stopBar();
      case 'news':
        return bar ? bar.interrupt(() => say(event.text)) : say(event.text);
      case 'status':
        stopBar();
        if (stderr.isTerminal) say(event.text);
    }
  };
}

export function printWarnings({ stderr }: Io, warnings: readonly string[]): void {
  const label = coloursFor(stderr).yellow('warning:');
  for (const text of warnings) stderr.write(`${label} ${showControls(text)}\n`);
}
